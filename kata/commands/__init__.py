"""One module per command: its flags, and the few lines that join loading, judging and report."""
