"""The checker, test cases and known mistakes for Timus 1008."""
