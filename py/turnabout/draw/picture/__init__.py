"""The editor's tools for a picture."""
