"""The programs that the lesson has the student write, a function at a time, and their tests."""
