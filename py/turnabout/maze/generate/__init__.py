"""New mazes."""
