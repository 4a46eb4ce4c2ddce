"""Black-cell pictures (Timus 1008). Both directions of the algorithm are in encoding.py."""
