"""Watch: a search, one step at a time. The replays themselves are listed in puzzles.py."""
