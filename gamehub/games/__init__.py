"""Live games: seats, the journal and live updates, the same for every game."""
