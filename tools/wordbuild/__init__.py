"""The steps of build_words.py."""
