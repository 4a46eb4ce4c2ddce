"""The `turnabout` command line."""
