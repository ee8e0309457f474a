"""Whether a club's house rules worked: its results, and the games in which each rule was used."""
