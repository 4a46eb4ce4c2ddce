"""Controls that are updated where they stand, so that focus and scrolling are never lost."""
