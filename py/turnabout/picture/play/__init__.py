"""A picture's games, and watching its search."""
