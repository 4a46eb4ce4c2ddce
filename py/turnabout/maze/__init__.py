"""Arrow mazes (UVa 816), where the way you may turn depends on the way you came."""
