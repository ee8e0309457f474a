"""The pages of lists, and the edits that their builder sends."""
