"""Playing the sounds."""
