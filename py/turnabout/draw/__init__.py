"""Draw: the editor, its tools and selection, the live verdict, and "Make it harder"."""
