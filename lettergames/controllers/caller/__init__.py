"""The caller: the rolls, the sheet and the winners of a game on paper."""
