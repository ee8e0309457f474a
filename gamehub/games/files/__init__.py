"""A finished game as a file that another server can open."""
