"""Make problem folders and workspaces."""
