"""A club contest's pages and routes. Only `kata contest serve` imports this, and its libraries."""
