"""Report: the only step that prints."""
