"""What the templates are given: the board's regions, and the sheets that open over it."""
