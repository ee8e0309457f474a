"""From pasted text or a file to a company, in the words of each game's `Layout`."""
