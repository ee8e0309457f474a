"""Army lists: the builder, sharing, import and export."""
