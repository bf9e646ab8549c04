"""The full-screen app. Importing this package loads neither Textual nor any words."""
