"""Letter Snake's screens."""
