"""Changing a maze, and what the editor says about it."""
