"""A club's home page, and what it shares across rules, lists and games."""
