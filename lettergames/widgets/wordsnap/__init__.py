"""WordSnap's widgets."""
