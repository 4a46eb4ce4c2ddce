"""Reads and writes Timus 1008's text."""
