"""What every installer says about the app, and where the build works."""

import platform
import tomllib
from dataclasses import dataclass
from pathlib import Path
from string import Template

from lettergames import __version__

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
WORK = ROOT / "build"
DIST = ROOT / "dist"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

NAME = "Letter Games"
COMMAND: str = PROJECT["name"]
SUMMARY: str = PROJECT["description"]
VERSION = __version__
LICENCE: str = PROJECT["license"]
AUTHORS: str = PROJECT["authors"][0]["name"]
COPYRIGHT = f"Copyright {AUTHORS}. {LICENCE} licence."
# The project has no domain to reverse, and .local can be nobody's.
IDENTIFIER = "local.lettergames.LetterGames"


@dataclass(frozen=True)
class FileType:
    """A kind of file that the installers associate with the app."""

    suffix: str
    name: str
    key: str
    media_type: str
    written_in: str


FILE_TYPES = (
    FileType("snake", "Letter Snake sheet", "sheet", "application/x-lettergames-sheet", "text/plain"),
    FileType(
        "lgame", "Letter Games saved game", "game", "application/x-lettergames-game", "application/json"
    ),
)


def download(system: str, ending: str) -> Path:
    """Such as dist/lettergames-1.2.0-linux-x86_64.tar.xz."""
    return DIST / f"{COMMAND}-{VERSION}-{system}-{platform.machine().lower()}{ending}"


def filled(template: Path, **more: object) -> str:
    facts = {"name": NAME, "command": COMMAND, "summary": SUMMARY, "version": VERSION, "id": IDENTIFIER}
    facts |= {"licence": LICENCE, "authors": AUTHORS, "copyright": COPYRIGHT}
    return Template(template.read_text(encoding="utf-8")).substitute(facts, **more)


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
