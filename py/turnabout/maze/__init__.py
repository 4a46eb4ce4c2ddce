"""Arrow mazes (UVa 816). The algorithm is in solve.py."""
