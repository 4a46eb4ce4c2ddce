"""The editor and the worker for a user's program. The page fetches this package on first use."""
