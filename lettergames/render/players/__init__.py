"""Players’ colours and portraits, and what is drawn to cheer or hurry them."""
