"""Hunt for an input that breaks a solution, and make it as small as it will go."""
