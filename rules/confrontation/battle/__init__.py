"""A battle in progress: its state, and the commands that change it, one file for each rule."""
