"""Sets of puzzles. app/storage/sets.py stores them, and core/link_bodies.py packs their links."""
