"""The `turnabout` command."""
