"""Opening small games in the window, and touching their squares and tiles."""

from PySide6.QtCore import QPointF, QVariantAnimation
from PySide6.QtTest import QTest

from lettergames.core.snake.squares import Square
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.render.table import arrow_points
from lettergames.render.tiles import point_of
from tests.support.games import sheet_text
from tests.support.window import LEFT


def open_snake(app, rolls, players=("Ann",), options=None, game=None, **sheet):
    ahead = [{"type": "roll", "face": int(face)} for face in rolls]
    app.open_game(
        game="snake", players=players, sheet=sheet_text(**sheet), ahead=ahead, options=options, **game or {}
    )


def click_square(app, name, button=LEFT):
    QTest.mouseClick(app.screen.grid, button, pos=app.screen.grid.position_of(Square.named(name)))


def marked(app):
    return {str(square) for square in app.screen.grid.marks.reachable}


def inked_words(app, seat=0):
    return [word.text for word in app.state.players[seat].words]


def open_wordsnap(app, bag, players=("Ann",), **game):
    app.open_game(game="wordsnap", players=players, bag=bag, **game)


def on_table(app, point):
    """Where a point of the table is on the screen, once the view has come to rest."""
    table = app.screen.table
    for motion in table.findChildren(QVariantAnimation):
        motion.stop()
    return table.position_of(point)


def click_place(app, *place, button=LEFT):
    QTest.mouseClick(app.screen.table, button, pos=on_table(app, point_of(Place(*place))))


def click_arrow(app, direction):
    arrow = arrow_points(app.screen.table.scene)[Direction(direction)]
    QTest.mouseClick(app.screen.table, LEFT, pos=on_table(app, arrow))


def rack(app):
    return "".join(mark or "_" for mark in app.screen.rack.slots)


def rack_position(app, mark):
    return app.screen.rack.position_of(rack(app).index(mark))


def drag_tile(app, mark, *place):
    """Dropped a little off the place, as a hand would."""
    near = on_table(app, point_of(Place(*place)) + QPointF(9, -7))
    app.drag(app.screen.rack, rack_position(app, mark), app.screen.table, near)


def scores(app):
    scores = app.screen.scoreboard.scores
    return [scores.score(seat) for seat in range(scores.rowCount())]
