"""What gestures and keys do on the board: drawing, playing, watching."""
