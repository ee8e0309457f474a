"""Too Many Bones: the battles of an adventure."""
