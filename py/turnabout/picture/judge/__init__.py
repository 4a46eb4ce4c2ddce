"""Timus 1008 text: reading, checking and test inputs."""
