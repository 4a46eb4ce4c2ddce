"""The board: its canvas, and the line under it."""
