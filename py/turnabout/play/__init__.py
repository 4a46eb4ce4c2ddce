"""Play: the games, saved progress, the gallery and the daily maze."""
