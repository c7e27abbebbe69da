"""Run a program, or a problem's Python tool, under limits."""
