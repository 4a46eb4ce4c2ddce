"""Driving through a maze, and the table of daily mazes."""
