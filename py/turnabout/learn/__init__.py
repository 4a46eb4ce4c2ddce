"""Learn: the lesson, and the search of any puzzle, one step at a time."""
