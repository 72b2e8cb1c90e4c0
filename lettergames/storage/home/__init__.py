"""What the app stores in its own folder."""
