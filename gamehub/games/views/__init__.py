"""The pages of a game: before it, at the table, and around the table."""
