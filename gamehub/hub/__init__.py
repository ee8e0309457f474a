"""What spans the apps: the home page, merging a guest, evidence and backups."""
