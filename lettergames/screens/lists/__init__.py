"""Taking in a list of words or names, with a preview."""
