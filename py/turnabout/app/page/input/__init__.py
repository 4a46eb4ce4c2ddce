"""Keys, pointers, and what is pasted or dropped."""
