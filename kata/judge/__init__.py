"""Judge one case to an Outcome, and grade one source to an Attempt."""
