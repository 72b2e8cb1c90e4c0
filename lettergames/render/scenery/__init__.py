"""Scenes: the place around a sheet’s letters."""
