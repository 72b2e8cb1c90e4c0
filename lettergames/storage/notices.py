"""The credits and licences of everything in the app that others made."""

from pathlib import Path

from lettergames.storage.resources import resource


def all_notices(resources: Path | None = None) -> list[str]:
    """The summaries come first. A bundle has one more notice than the source, made by its build."""
    root = resources or resource()
    patterns = ("words/licences/*.txt", "fonts/**/OFL.txt", "notices/*.txt")
    paths = [path for pattern in patterns for path in sorted(root.glob(pattern))]
    paths.sort(key=lambda path: (path.stem != "README", path.parent.name == "notices", path.stem))
    return [path.read_text(encoding="utf-8", errors="replace") for path in paths]
