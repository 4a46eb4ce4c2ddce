"""The lesson: a file for each chapter, and a class for each page."""
