"""What stands beside the board. One panel is shown at a time."""
