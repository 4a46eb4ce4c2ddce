"""The two picture games: paint a description, or describe a picture."""
