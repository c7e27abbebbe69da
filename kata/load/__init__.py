"""Read a folder or a file into a Problem."""
