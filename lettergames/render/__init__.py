"""Themes and painters, for screen and paper alike."""
