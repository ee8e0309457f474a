"""What a battle shows: the regions of the screen, and the sheets that open over it."""
