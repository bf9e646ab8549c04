"""Class rooms: each of a teacher's words is a puzzle, and each pupil has a game of it."""
