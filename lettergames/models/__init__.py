"""A game in progress, without Qt: actions go in, events come out, and each seat has its own view."""
