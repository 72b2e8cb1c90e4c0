"""The caller, for a room that plays on paper."""
