"""The rules of Letter Snake."""
