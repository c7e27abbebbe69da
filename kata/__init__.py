"""A local judge for katas: load, build, run, check, report."""
