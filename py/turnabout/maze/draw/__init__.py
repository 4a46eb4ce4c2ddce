"""A maze as a street map, and what is drawn over it."""
