"""Dictionaries, definitions and word frequencies."""
