"""The checker, test cases and known mistakes for UVa 816."""
