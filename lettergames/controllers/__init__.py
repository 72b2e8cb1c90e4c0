"""A game in progress, the move being drafted, and background jobs."""
