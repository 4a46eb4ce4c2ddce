"""What runs in the web worker, beside a user's program."""
