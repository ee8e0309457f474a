"""What the templates of Too Many Bones are handed. The game has no secrets, so all see the same."""
