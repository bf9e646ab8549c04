"""What the templates draw, and how they are drawn."""
