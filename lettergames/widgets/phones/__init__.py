"""What the laptop shows while players are on phones."""
