"""What both puzzles are built from. Nothing here knows either of them."""
