"""A list that is being read: its preview, and the changes made to it."""
