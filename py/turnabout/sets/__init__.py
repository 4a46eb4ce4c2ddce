"""Sets of puzzles: playing through one, and making one."""
