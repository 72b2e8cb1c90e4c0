"""Short animations that both games share."""
