"""What the screens of both games share."""
