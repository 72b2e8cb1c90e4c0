"""Saving and finding games and documents, and retrying when the disk refuses."""
