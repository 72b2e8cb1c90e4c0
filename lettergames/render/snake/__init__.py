"""The painters of Letter Snake."""
