"""The word data of the languages other than English."""
