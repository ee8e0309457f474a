"""The pages on which a club edits its rules and reads their history."""
