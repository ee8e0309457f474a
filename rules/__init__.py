"""The games as plain Python: no Django, no database, no clock."""
