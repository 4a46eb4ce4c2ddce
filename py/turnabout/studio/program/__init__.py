"""Running a user's program. The page fetches this package on first use."""
