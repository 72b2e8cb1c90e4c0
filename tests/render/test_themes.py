"""Every colour of text against every colour that it is drawn on, by WCAG's formula."""

import pytest
from PySide6.QtGui import QColor

from lettergames.render.snake.grid import LINE_SHADE
from lettergames.render.theme import THEMES

TEXT, ENHANCED_TEXT, GRAPHIC = 4.5, 7, 3
ON_THE_PAGE = {
    "ink": ["desk", "paper", "accent_tint", "mark_tint", "fault_tint"],
    "quiet": ["desk", "paper", "accent_tint"],
    "printed": ["paper"],
    "accent": ["desk", "paper"],
    "fault": ["desk", "paper", "fault_tint", "accent_tint"],
    "focus": ["desk", "paper", "mark_tint"],
    "mark": ["paper"],
    "on_accent": ["accent", "fault"],
    "on_felt": ["felt"],
}
ON_THE_TABLE = {
    "ink": ["tile", "wild", "diagonal_wild", "gold"],
    "quiet": ["tile"],
    "on_accent": ["focus", "felt", "fault"],
}
OUTLINES = {"edge": ["desk", "paper"], "focus": ["desk", "paper"], "mark": ["paper", "mark_tint"]}


def luminance(colour):
    channels = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF())
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=False))


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def too_faint(theme, pairs, least):
    ratios = {
        (front, back): round(contrast(getattr(theme, front), getattr(theme, back)), 2)
        for front, backs in pairs.items()
        for back in backs
    }
    return {pair: ratio for pair, ratio in ratios.items() if ratio < least}


def test_the_formula_gives_the_published_ratios():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", THEMES)
def test_text_and_outlines_stand_out(name):
    theme, least = THEMES[name], ENHANCED_TEXT if name.startswith("contrast") else TEXT
    assert too_faint(theme, ON_THE_PAGE, least) == {}
    assert too_faint(theme.for_tiles, ON_THE_TABLE, least) == {}
    assert too_faint(theme, OUTLINES, GRAPHIC) == {}


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("under", ["paper", "mark_tint"])
def test_typed_letters_stand_out_on_their_line(name, under):
    theme = THEMES[name]
    share, layers = (
        LINE_SHADE[theme.is_dark],
        (QColor(c).getRgbF() for c in (theme.gold, getattr(theme, under))),
    )
    line = QColor.fromRgbF(*(share * top + (1 - share) * bottom for top, bottom in zip(*layers, strict=True)))
    assert contrast(theme.focus, line) >= TEXT
