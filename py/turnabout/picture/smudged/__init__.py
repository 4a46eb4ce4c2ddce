"""Smudged descriptions: those with some letters hidden, each as a question mark."""
