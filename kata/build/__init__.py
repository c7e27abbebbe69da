"""Turn a source file, or a folder of them, into a command that runs it."""
