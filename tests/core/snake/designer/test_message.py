import pytest

from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.message import message_letters
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.core.snake.squares import Square


def hidden(design, message):
    design = design.written(message_letters(design, message))
    return ["".join(design.shown(Square(x, y)) for x in range(design.width)) for y in range(design.height)]


def test_each_word_gets_a_row_near_the_middle_and_keeps_its_accents():
    assert hidden(Design.blank(7, 4), "Hello, Chloé!") == ["       ", " HELLO ", " CHLOÉ ", "       "]


def test_words_share_rows_when_there_are_too_few():
    assert hidden(Design.blank(7, 3), "we all love you mum") == ["WE ALL ", " LOVE  ", "YOU MUM"]


def test_a_word_goes_down_when_no_row_holds_it_and_apostrophes_take_no_square():
    assert hidden(Design.blank(3, 4), "it’s") == ["   ", "ITS", "   ", "   "]
    assert hidden(Design.blank(3, 4), "Maß") == [" M ", " A ", " S ", " S "]


def test_walls_and_locked_letters_are_left_alone():
    design = Design.blank(3, 3).written({Square(1, 1): "X", Square(1, 0): "#"})
    assert hidden(design, "Ann") == [" # ", " X ", "ANN"]


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (" ! ", "type a name"),
        ("I am 7", "“7” cannot go in a square"),
        ("Привет", "“П” cannot go in a square"),
        ("birthday", "BIRTHDAY needs 8 free squares in a line"),
        ("one two six ten red", "no room for it all"),
    ],
)
def test_a_message_that_cannot_be_hidden_says_why(message, why):
    with pytest.raises(InvalidSheet, match=why):
        message_letters(Design.blank(4, 4), message)
