"""The credits and licences of everything in the app that others made."""

from pathlib import Path

from lettergames.storage.resources import resource


def all_notices(resources: Path | None = None) -> list[str]:
    """The summaries come first. A bundle has one more notice than the source, made by its build."""
    root = resources or resource()
    paths = [*root.glob("words/licences/*.txt"), root / "fonts" / "OFL.txt", *root.glob("notices/*.txt")]
    paths.sort(key=lambda path: (path.stem != "README", path.parent.name == "notices", path.stem))
    return [path.read_text(encoding="utf-8", errors="replace") for path in paths]
