"""The editor's tools for a maze."""
