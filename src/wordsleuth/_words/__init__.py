"""Alphabets, word lists and the files that they come from."""
