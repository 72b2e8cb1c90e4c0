"""Portraits, seats and standings."""
