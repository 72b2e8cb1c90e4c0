"""The laptop's cards and panels for playing on phones."""
