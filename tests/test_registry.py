import pytest

from lettergames.core.game_id import GameId
from lettergames.registry import GAMES, Lazy
from lettergames.screens.shell import routes


@pytest.mark.parametrize("game", GameId)
def test_every_part_of_a_game_loads(game):
    entry = GAMES[game]
    assert all(part.load() for part in entry if isinstance(part, Lazy))
    rules = entry.codec.load().rules
    assert rules.game == game


def test_every_route_loads():
    for table in (routes.OVER_THE_GAME, routes.FROM_HOME, routes.READY_GAMES):
        assert all(callable(target.load()) for target in table.values())
