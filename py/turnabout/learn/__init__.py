"""Watch: a search, one step at a time, with a view for a lecture."""
