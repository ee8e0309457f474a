"""What every page shares: template tags, error pages, limits and static files. No models."""
