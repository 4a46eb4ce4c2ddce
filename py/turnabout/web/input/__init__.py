"""Keys, pointers, and what is pasted, dropped or picked."""
