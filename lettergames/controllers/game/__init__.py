"""What the controllers of both games share."""
