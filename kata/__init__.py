"""A local judge for katas. Programs should build on `kata.api`."""

from kata.released import serve_old_places

serve_old_places()
