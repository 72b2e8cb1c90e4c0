"""Reading and writing `.lgame` files, for either game."""

import json
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, Self

from lettergames.core.game import A, S
from lettergames.core.history import History, RefusedAt
from lettergames.core.house import DICTIONARIES, Agreement
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.storage.codec import Codec, Json
from lettergames.storage.fields import Fields
from lettergames.storage.files import MEGABYTE, blaming, read_text
from lettergames.storage.game_options import Options, options_json, read_options
from lettergames.storage.seats import read_level
from lettergames.storage.snake_codec import SNAKE_CODEC
from lettergames.storage.wordsnap_codec import WORDSNAP_CODEC

GAME_SUFFIX = ".lgame"
_FORMAT = 1
_LIMIT = 5 * MEGABYTE
_CODECS: dict[str, Codec[Any, Any]] = {"snake": SNAKE_CODEC, "wordsnap": WORDSNAP_CODEC}


@dataclass(frozen=True)
class GameFile(Generic[S, A]):
    codec: Codec[S, A]
    setup: Json  # the other keys, as read, so that none is lost on saving
    agreement: Agreement
    opening: S
    actions: tuple[A, ...]
    ahead: tuple[A, ...]
    levels: tuple[int, ...]  # of each seat; 0 is a person
    options: Options

    def referee(self, words: Container[str]) -> History[S, A]:
        return History.replay(self.codec.rules, self.opening, self.actions, words, self.ahead)

    def resume(self) -> History[S, A]:
        """The game so far, without judging its words again."""
        try:
            return self.referee(AnyWord())
        except RefusedAt as error:
            raise ValueError(f"action {error.index} breaks the rules: {str(error).rstrip('.')}") from None

    def following(self, history: History[S, A]) -> Self:
        return replace(self, actions=history.actions, ahead=history.ahead)

    def text(self) -> str:
        """JSON with one action to a line."""
        entries = [f"{_json(key)}: {_json(value)}" for key, value in self.setup.items()]
        if options := options_json(self.options):
            entries.append(f'"options": {_json(options)}')
        if self.ahead:
            entries.append(f'"ahead": {_json([self.codec.write_action(action) for action in self.ahead])}')
        actions = ",".join(f"\n  {_json(self.codec.write_action(action))}" for action in self.actions)
        return "{" + ",\n ".join([*entries, f'"actions": [{actions}]']) + "}\n"


def new_game(
    codec: Codec[S, A],
    players: Sequence[str | Json],
    agreement: Agreement,
    options: Options | None = None,
    **setup: object,
) -> GameFile[S, A]:
    table = {
        "format": _FORMAT,
        "game": codec.rules.game,
        "players": [{"name": player} if isinstance(player, str) else player for player in players],
        **agreement_json(agreement),
        **setup,
    }
    return replace(_game(codec, Fields(table)), options=options or Options())


def fresh_start(file: GameFile[S, A], options: Options, ahead: Iterable[A] = ()) -> GameFile[S, A]:
    return replace(file, actions=(), ahead=tuple(ahead), options=options)


def read_game(path: Path) -> GameFile[Any, Any]:
    with blaming(path):
        return parse_game(read_text(path, _LIMIT))


def parse_game(text: str) -> GameFile[Any, Any]:
    fields = Fields.from_json(text)
    fields.check_format(_FORMAT)
    codec = _CODECS[fields.choice("game", _CODECS)]
    fields.get("actions", list)
    return _game(codec, fields)


def read_agreement(fields: Fields) -> Agreement:
    return Agreement(
        fields.choice("dictionary", DICTIONARIES, "standard"),
        fields.get("proper_names", bool, False),
        fields.get("word_list", str, "") or None,
    )


def agreement_json(agreement: Agreement) -> Json:
    own = {"word_list": agreement.word_list} if agreement.word_list else {}
    return {"dictionary": agreement.dictionary, "proper_names": agreement.proper_names, **own}


def _game(codec: Codec[S, A], fields: Fields) -> GameFile[S, A]:
    players = fields.tables("players", "player")
    names = [
        player.get("name", str, tr("Player {seat}", seat=seat)) for seat, player in enumerate(players, 1)
    ]
    opening = codec.read_opening(fields, names)
    actions = tuple(codec.read_action(action, opening) for action in fields.tables("actions", "action"))
    ahead = tuple(
        codec.read_action(action, opening) for action in fields.tables("ahead", tr('"ahead", item'))
    )
    if not all(map(codec.rules.is_chance, ahead)):
        raise ValueError('"ahead" can hold only rolls of the die')
    setup = {key: value for key, value in fields.table.items() if key not in ("actions", "ahead", "options")}
    options = read_options(Fields(fields.get("options", dict, {}), "options"))
    return GameFile(
        codec,
        setup,
        read_agreement(fields),
        opening,
        actions,
        ahead,
        tuple(map(read_level, players)),
        options,
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
