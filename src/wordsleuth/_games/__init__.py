"""Games under way, their records and reviews, and the arena."""
