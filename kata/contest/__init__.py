"""Practice rounds: a folder, a clock, and a record that standings are derived from."""
