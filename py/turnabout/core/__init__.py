"""Shared building blocks. Nothing here depends on a particular kind of puzzle."""
