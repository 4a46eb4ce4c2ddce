"""The app without a browser: documents, what is on screen, and every command that changes them."""
