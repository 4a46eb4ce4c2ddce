"""Draw: the editor, its tools and selection, the live verdict, and "Improve the maze"."""
