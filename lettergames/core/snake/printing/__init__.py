"""What printing needs that takes no drawing: its options, sets for a class, and solutions."""
