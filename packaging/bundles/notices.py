"""The notices of whatever went into a bundle, gathered from the packages themselves."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from bundles.product import COMMAND

# Qt's wheels carry no licence text, so resources/notices has it.
_IN_RESOURCES = {"pyside6_essentials", "shiboken6"}
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def bundled_notices(modules: Iterable[str], more: Iterable[tuple[str, str]] = ()) -> str:
    """`modules` are dotted names or paths in the bundle; `more` are titles with their texts."""
    packages = _packages_holding(modules)
    notices = [
        (f"Python {sys.version.split()[0]}", _python_licence()),
        *((f"{package.name} {package.version}", _licence_of(package)) for package in packages),
        *more,
    ]
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in notices)


def _packages_holding(modules: Iterable[str]) -> list[Distribution]:
    owners = packages_distributions()
    tops = {re.split(r"[./\\]", module)[0] for module in modules}
    names = {name.lower() for top in tops for name in owners.get(top, ())}
    return [distribution(name) for name in sorted(names - {COMMAND})]


def _licence_of(package: Distribution) -> str:
    if package.name.lower().replace("-", "_") in _IN_RESOURCES:
        return "Under the GNU Lesser General Public License, version 3: see the notice of Qt."
    files = [
        file
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.name)
    ]
    if not files:
        sys.exit(f"{package.name} is in the bundle, but has no licence file to go with it.")
    return "\n\n".join(Path(file.locate()).read_text(encoding="utf-8", errors="replace") for file in files)


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):  # conda names it LICENSE_PYTHON.txt
            return path.read_text(encoding="utf-8", errors="replace")
    sys.exit("This Python has no LICENSE.txt to go into the bundle.")
