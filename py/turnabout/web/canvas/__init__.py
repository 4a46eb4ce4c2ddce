"""The board: its canvas, and what lies on and under it."""
