"""Writing to disk without blocking the window."""
