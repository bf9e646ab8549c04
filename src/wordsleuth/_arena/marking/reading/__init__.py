"""Making sense of what a program prints, without knowing its wording."""
