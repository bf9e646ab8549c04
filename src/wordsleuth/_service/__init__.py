"""Load, move, commit: what the terminal and the web both do with stored games."""
