"""Letter Snake in progress."""
