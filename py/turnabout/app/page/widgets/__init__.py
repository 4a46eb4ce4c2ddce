"""Controls that are updated in place, so that focus and scrolling are never lost."""
