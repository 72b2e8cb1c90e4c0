"""What the app remembers between runs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count

from lettergames.core.house import Agreement
from lettergames.storage.fields import Fields, FromNewerRelease
from lettergames.storage.files import MEGABYTE, FileProblem, blaming, read_text
from lettergames.storage.game_file import agreement_json, read_agreement
from lettergames.storage.home import home, store

_FORMAT = 1
_FILE = "settings.json"


@dataclass(frozen=True)
class Settings:
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the last players of each game
    agreement: Agreement = field(default_factory=Agreement)
    family: bool = True
    house_words: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    paper: str = ""  # empty until chosen: then the locale decides


def load_settings() -> Settings:
    with blaming(home(_FILE)):
        return _read()


def save_settings(settings: Settings) -> None:
    """Store the settings. A damaged file is set aside first, and one from a newer release is left alone."""
    path = home(_FILE)
    with blaming(path):
        try:
            _read()
        except FromNewerRelease:
            raise FileProblem(
                f"{path} comes from a newer release of Letter Games, so it stays as it is."
            ) from None
        except (ValueError, RecursionError):
            spare = (home(f"settings-damaged-{number}.json") for number in count(1))
            path.rename(next(name for name in spare if not name.exists()))
    table = {
        "format": _FORMAT,
        "names": settings.names,
        **agreement_json(settings.agreement),
        "family": settings.family,
        "house_words": sorted(settings.house_words),
        "banned": sorted(settings.banned),
        "paper": settings.paper,
    }
    store(path, json.dumps(table, ensure_ascii=False, indent=1) + "\n")


def _read() -> Settings:
    if not home(_FILE).exists():
        return Settings()
    fields = Fields.from_json(read_text(home(_FILE), 5 * MEGABYTE))
    fields.check_format(_FORMAT)
    names = Fields(fields.get("names", dict, {}), "names")
    return Settings(
        names={game: tuple(names.texts(game)) for game in names.table},
        agreement=read_agreement(fields),
        family=fields.get("family", bool, True),
        house_words=frozenset(fields.words("house_words")),
        banned=frozenset(fields.words("banned")),
        paper=fields.get("paper", str, ""),
    )
