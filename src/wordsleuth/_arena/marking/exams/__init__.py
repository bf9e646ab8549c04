"""The games that each assignment is tried with, and how they are judged."""
