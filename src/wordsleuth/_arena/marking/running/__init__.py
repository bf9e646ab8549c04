"""Finding, building and running a submission, whatever its game."""
