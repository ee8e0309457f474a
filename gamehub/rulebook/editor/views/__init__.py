"""Writing entries, and reading what was written."""
