"""The stars that a win earns on a campaign sheet."""


def stars_for(turns: int, *, three_within: int, two_within: int, helped: bool) -> int:
    """One for any win, and more for a quick one. The third is only for a win without help."""
    return 1 + (turns <= two_within) + (turns <= three_within and not helped)
