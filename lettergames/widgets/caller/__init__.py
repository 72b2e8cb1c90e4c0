"""What the caller shows to the room."""
