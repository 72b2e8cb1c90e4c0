"""Widgets draw and report gestures."""
