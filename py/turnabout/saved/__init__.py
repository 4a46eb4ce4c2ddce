"""Library: the user's saved puzzles and sets, and backups."""
