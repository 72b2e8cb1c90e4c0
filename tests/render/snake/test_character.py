from dataclasses import replace
from itertools import combinations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.player import Player
from lettergames.core.snake.squares import Square
from lettergames.render.drawing import placed
from lettergames.render.scenery.palette import palette
from lettergames.render.snake.character import USUAL_SNAKE, Face, SnakeLook, paint_mascot, skin
from lettergames.render.snake.grid import paint_grid
from lettergames.render.theme import LIGHT, THEMES
from tests.render.test_themes import TEXT, contrast

BODY, GROUND = skin(USUAL_SNAKE, LIGHT).body.upper(), palette("", LIGHT).ground


def painted(player, **options):
    picture = QImage(800, 300, QImage.Format.Format_RGB32)
    picture.fill(0)
    with QPainter(picture) as painter, placed(painter, QPointF()):
        paint_grid(painter, Design.blank(8, 3), LIGHT, player, **options)
    return picture


def along_the_row(picture):
    return [picture.pixelColor(column * 100 + 50, 175).name().upper() for column in range(8)]


def snake(*columns):
    return Player("Ann", trail=tuple(Square(column, 1) for column in columns))


def test_the_snake_can_be_drawn_part_of_the_way_along_its_last_word(qapp):
    assert along_the_row(painted(snake(0, 6)))[:6] == [BODY] * 6
    halfway = along_the_row(painted(snake(0, 6), growth=0.5))
    assert (halfway[:3], halfway[4:]) == ([BODY] * 3, [GROUND] * 4)


def test_a_leap_leaves_a_gap_in_the_body(qapp):
    row = along_the_row(painted(replace(snake(0, 2, 5, 7), leaps=(2,))))
    assert row[:7] == [BODY, BODY, BODY, GROUND, GROUND, BODY, BODY]


def test_a_snake_that_leaps_from_its_first_square_leaves_its_tail_there(qapp):
    assert along_the_row(painted(replace(snake(1, 4, 7), leaps=(1,))))[1:5] == [BODY, GROUND, GROUND, BODY]


def test_each_face_is_different(qapp):
    def mascot(look):
        picture = QImage(150, 100, QImage.Format.Format_RGB32)
        picture.fill(0)
        with QPainter(picture) as painter:
            paint_mascot(painter, QRectF(picture.rect()), LIGHT, look)
        return picture

    for one, other in combinations((SnakeLook(face=face) for face in Face), 2):
        assert painted(snake(0, 3), snake=one) != painted(snake(0, 3), snake=other)
        assert mascot(one) != mascot(other)


def test_ink_can_be_read_on_a_snake_of_any_colour():
    for hue in range(0, 360, 20):
        for theme in THEMES.values():
            colours = skin(SnakeLook(QColor.fromHsv(hue, 170, 240).name()), theme)
            assert min(contrast(theme.ink, colours.body), contrast(theme.ink, colours.head)) >= TEXT
