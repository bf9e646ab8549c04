"""Games under way, their records and reviews, and the words in which front ends tell of them."""
