"""WordSnap's screens."""
