"""People's own word lists: as a table to edit, in the store, and as exports."""
