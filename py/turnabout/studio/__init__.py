"""The app without a browser: editing, history, links, the library."""
