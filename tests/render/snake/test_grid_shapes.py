from string import ascii_uppercase

from lettergames.core.snake.sheet import SIDES
from lettergames.core.snake.solver.grid import grid_of
from lettergames.render.snake.grid_shapes import GRID_SHAPES, character_rows


def test_every_shape_is_one_piece_of_a_size_that_can_be_played(qapp):
    shapes = {text: character_rows(text) for text in (*ascii_uppercase, *map(str, range(100)))}
    for name, rows in {**shapes, **{shape.name: shape.rows for shape in GRID_SHAPES}}.items():
        grid = grid_of(tuple(row.replace(" ", "A") for row in rows))
        assert len(rows) in SIDES and len(rows[0]) in SIDES and len(set(map(len, rows))) == 1, name
        assert grid.region(grid.cells[0]) == grid.open, name
        assert len(grid.cells) >= 50, name
