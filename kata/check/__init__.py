"""Decide whether an output answers its case."""
