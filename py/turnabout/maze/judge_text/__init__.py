"""Reads and writes UVa 816's text."""
