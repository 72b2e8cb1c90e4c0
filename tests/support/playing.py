"""Opening small games in the window, and touching their squares and tiles."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from lettergames.core.snake.squares import Square
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.render.wordsnap.table_markers import arrow_positions
from lettergames.widgets.motion.motion import Motion
from tests.support.games import sheet_text
from tests.support.window import LEFT

CAT = {"type": "play", "at": [0, 0, 0, 0], "direction": "across", "word": "CAT", "tiles": "CAT"}


def open_snake(app, rolls, players=("Ann",), options=None, game=None, **sheet):
    ahead = [{"type": "roll", "face": int(face)} for face in rolls]
    app.open_game(
        game="snake", players=players, sheet=sheet_text(**sheet), ahead=ahead, options=options, **game or {}
    )


def click_square(app, name, button=LEFT):
    QTest.mouseClick(app.screen.grid, button, pos=app.screen.grid.position_of(Square.named(name)))


def give_up(app):
    app.press("Ctrl+G")
    app.click("Give up")


def marked(app):
    return {str(square) for square in app.screen.grid.marks.reachable}


def inked_words(app, seat=0):
    return [word.text for word in app.state.players[seat].words]


def open_wordsnap(app, bag, players=("Ann",), **game):
    app.open_game(game="wordsnap", players=players, bag=bag, **game)


def at_rest(app):
    """The table, once its view has stopped moving."""
    for motion in app.screen.table.findChildren(Motion):
        motion.finish()
    return app.screen.table


def on_table(app, *place):
    return at_rest(app).position_of(Place(*place))


def click_place(app, *place, button=LEFT):
    QTest.mouseClick(app.screen.table, button, pos=on_table(app, *place))


def arrow_position(app, direction):
    table = at_rest(app)
    return arrow_positions(table.scene, table.view.camera)[Direction(direction)].toPoint()


def click_arrow(app, direction):
    QTest.mouseClick(app.screen.table, LEFT, pos=arrow_position(app, direction))


def click_tile(app, mark):
    QTest.mouseClick(app.screen.rack, LEFT, pos=rack_position(app, mark))


def laid(app):
    tiles = app.screen.table.scene.laid
    return "".join(tiles[place].mark for place in sorted(tiles, key=lambda place: place.point))


def rack(app):
    return "".join(mark or "_" for mark in app.screen.rack.slots)


def rack_position(app, mark):
    return app.screen.rack.position_of(rack(app).index(mark))


def drag_tile(app, mark, *place):
    """Dropped a little off the place, as a hand would."""
    near = on_table(app, *place) + QPoint(3, -2)
    app.drag(app.screen.rack, rack_position(app, mark), app.screen.table, near)


def scores(app):
    scores = app.screen.scoreboard.scores
    return [scores.score(seat) for seat in range(scores.rowCount())]


def after_cat(app, tiles, **game):
    """CAT lies across from the origin, and the player to move holds these tiles."""
    open_wordsnap(app, "CAT" + tiles.ljust(12, "V"), actions=[CAT], **game)


def sum_lines(app):
    return [" ".join(line) for line in app.screen.sum.lines]


def pass_turn(app):
    app.click("Pass")
    app.click("Yes, pass")
