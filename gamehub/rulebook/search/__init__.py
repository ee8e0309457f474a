"""Forgiving search over one rulebook, in plain Python. Start at `index.SearchIndex`."""
