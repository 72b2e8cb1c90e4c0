"""Letter Snake's controllers."""
