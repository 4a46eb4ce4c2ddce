"""Changing a picture, and what the editor says about it."""
