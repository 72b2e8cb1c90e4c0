from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, qGray
from PySide6.QtSvg import QSvgGenerator

from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.scenes import SCENES
from lettergames.core.snake.squares import Square
from lettergames.render.drawing import placed
from lettergames.render.paper.look import Look
from lettergames.render.scenery.backdrop import Backdrop, scattered_over
from lettergames.render.scenery.banner import paint_banner
from lettergames.render.scenery.drawings import drawing_files
from lettergames.render.scenery.palette import palette
from lettergames.render.scenery.shapes import shapes_of, walls_of
from lettergames.render.scenery.styles import STYLES
from lettergames.render.snake.grid import paint_grid, paint_grid_in
from lettergames.render.theme import DARK, INK_SAVER, LIGHT, PRINT, THEMES
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import built_in_sheets
from tests.render.test_themes import TEXT, contrast

MARGIN, SCALE = 150, 0.2


def walled(scene):
    """An empty grid of a seeded size, with few walls or many."""
    chance = Random(scene)
    width, height, share = chance.randint(3, 16), chance.randint(3, 16), chance.choice((0.1, 0.3, 0.6))
    rows = ("".join("#" if chance.random() < share else " " for _ in range(width)) for _ in range(height))
    return replace(Design.blank(), rows=tuple(rows), scene=scene)


def surround(sheet):
    return QRectF(0, 0, sheet.width * 100, sheet.height * 100).adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)


def painted(sheet, theme):
    picture = QImage((surround(sheet).size() * SCALE).toSize(), QImage.Format.Format_RGB32)
    picture.fill(QColor(theme.paper))
    with QPainter(picture) as painter, placed(painter, QPointF(MARGIN, MARGIN) * SCALE, SCALE):
        paint_grid(painter, sheet, theme, surround=surround(sheet))
    return picture


def colour_at(picture, square, across=50, down=50):
    x, y = MARGIN + square.column * 100 + across, MARGIN + square.row * 100 + down
    return picture.pixelColor(int(x * SCALE), int(y * SCALE))


def test_every_scene_has_a_style_whose_drawings_exist():
    assert STYLES.keys() == SCENES.keys()
    zones = [zone for style in STYLES.values() for zone in (style.land, style.sky, style.patch) if zone]
    assert {
        name for zone in zones for name in f"{zone.drawings} {zone.mark}".split()
    } <= drawing_files().keys()


def test_every_built_in_sheet_has_a_scene():
    files = [*built_in_sheets(), *(stage.file for stage in campaign())]
    assert {file.sheet.scene for file in files} <= SCENES.keys()


@pytest.mark.parametrize("scene", [*SCENES, ""])
def test_nothing_lies_behind_a_letter_whatever_the_walls(qapp, scene):
    sheet = walled(scene)
    picture, ground = painted(sheet, PRINT), QColor(palette(scene, PRINT).ground)
    for square in filter(sheet.is_open, sheet.squares()):
        for across, down in ((50, 50), (25, 25), (75, 25), (25, 75), (75, 75)):
            assert colour_at(picture, square, across, down) == ground, square
    assert ground.lightnessF() > 0.94  # a photocopier leaves it white


@pytest.mark.parametrize("scene", [*SCENES, ""])
def test_letters_can_be_read_on_the_ground_in_every_theme(scene):
    for theme in THEMES.values():
        colours = palette(scene, theme)
        for ink in (theme.ink, theme.printed, theme.quiet, theme.focus, colours.accent):
            assert contrast(ink, colours.ground) >= TEXT, (ink, colours.ground)


@pytest.mark.parametrize("scene", SCENES)
def test_a_sheet_without_walls_still_has_drawings(qapp, scene):
    sheet = Design.blank()
    figures, _ = scattered_over(Backdrop(walls_of(sheet), scene, LIGHT, surround(sheet).getRect(), True))
    assert len({figure.name for figure in figures}) >= 4


def test_ink_saver_has_no_colour_and_little_ink(qapp):
    picture = painted(walled("space"), INK_SAVER)
    pixels = [picture.pixelColor(x, y) for x in range(picture.width()) for y in range(0, picture.height(), 3)]
    assert max(max(each.getRgb()[:3]) - min(each.getRgb()[:3]) for each in pixels) == 0
    assert sum(each.lightnessF() for each in pixels) / len(pixels) > 0.85


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("large_print", [False, True])
def test_a_photocopy_of_the_margin_is_mostly_white(qapp, scene, large_print):
    picture = painted(replace(Design.blank(), scene=scene), Look(large_print=large_print).theme)
    margin = [qGray(picture.pixel(x, y)) for x in range(picture.width()) for y in range(2, 20)]
    assert sum(grey < 140 for grey in margin) / len(margin) < 0.4


@pytest.mark.parametrize("scene", SCENES)
def test_a_banner_stays_in_its_area(qapp, scene):
    picture, area = QImage(740, 120, QImage.Format.Format_RGB32), QRectF(20, 20, 700, 80)
    picture.fill(QColor("white"))
    blank = picture.copy()
    with QPainter(picture) as painter:
        paint_banner(painter, area, scene, PRINT)
        painter.fillRect(area, QColor("white"))
    assert picture == blank


def test_an_enclosed_wall_moves_no_drawing_in_the_margin(qapp):
    def drawings(rows):
        sheet = replace(Design.blank(), rows=rows)
        return scattered_over(Backdrop(walls_of(sheet), "party", LIGHT, surround(sheet).getRect(), True))[0]

    before, after = drawings(("#    ", *["     "] * 4)), drawings(("#    ", "     ", "  #  ", *["     "] * 2))
    assert (after[:-1], after[-1].spot[:2]) == (before, (250, 250))


def test_an_unknown_scene_is_drawn_plain(qapp):
    sheet = walled("atlantis")
    assert painted(sheet, DARK) == painted(replace(sheet, scene=""), DARK)


def test_neighbouring_walls_are_one_shape_and_those_at_the_edge_join_the_margin():
    sheet = replace(Design.blank(), rows=("#    ", "  ## ", "  #  ", "     "))
    shapes = shapes_of(walls_of(sheet), True)
    assert [len(corners) for corners in shapes.patches] == [6]
    assert shapes.enclosed == {Square(2, 1), Square(3, 1), Square(2, 2)}


@pytest.mark.parametrize("rows", [("###",) * 3, ("# #", " # ", "# #"), (" " * 26,) * 3])
def test_odd_grids_are_drawn_as_vectors(qapp, rows):
    buffer, svg = QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    with QPainter(svg) as painter:
        paint_grid_in(painter, QRectF(0, 0, 400, 300), replace(Design.blank(), rows=rows, scene="zoo"), LIGHT)
    assert b"<path" in buffer.data().data() and b"<image" not in buffer.data().data()
