"""Setting up a class, and making its spelling sheets."""
