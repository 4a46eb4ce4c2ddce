"""The public library: people's coordinates outside, and maze/ and picture/ inside."""
