"""Choosing and editing players, and their statistics."""
