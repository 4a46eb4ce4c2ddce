"""Sets of puzzles in the page: playing through one, and making one."""
