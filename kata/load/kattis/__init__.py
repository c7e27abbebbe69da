"""Read a Kattis package."""
