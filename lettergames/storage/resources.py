"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_CHECKOUT = _PACKAGE.parent
# A wheel or a bundle carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "_resources" if (_PACKAGE / "_resources").is_dir() else _CHECKOUT / "resources"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
