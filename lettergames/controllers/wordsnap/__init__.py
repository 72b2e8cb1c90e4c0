"""WordSnap's controllers."""
