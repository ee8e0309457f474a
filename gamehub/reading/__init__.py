"""From users' files to rows. Nothing here knows about a game or touches the database."""
