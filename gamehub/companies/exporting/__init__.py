"""From a company to text, Markdown, BBCode, CSV or JSON."""
