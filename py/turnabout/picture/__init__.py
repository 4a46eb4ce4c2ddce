"""Black-cell pictures (Timus 1008) and their two encodings."""
