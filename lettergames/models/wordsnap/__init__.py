"""WordSnap in progress."""
