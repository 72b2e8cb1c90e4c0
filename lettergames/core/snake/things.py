"""The things that have a picture of their own. A sheet may name others."""

HEART = "heart"
KNOWN_THINGS = (HEART, "coin", "star", "gem", "key", "flag", "moon", "apple")
