"""Buttons, cards, layouts and styling."""
