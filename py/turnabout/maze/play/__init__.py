"""Walking a maze, and watching its search."""
