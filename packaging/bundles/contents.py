"""What goes into the bundle on every system."""

import re
from collections.abc import Callable, Iterable
from importlib.metadata import distribution
from pathlib import Path, PurePath
from typing import Any

from bundles.notices import bundled_notices
from bundles.product import ROOT, WORK, write
from bundles.pyside_support import compiled_helpers

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, and the kind

_RESOURCES = "lettergames/_resources"
_ENGLISH = "wordfreq/data/large_en.msgpack.gz"
_UNUSED_MODULES = (
    # Phones are served plain HTTP by aiohttp, and hashlib has digests of its own.
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    *("PySide6.QtDBus", "PySide6.QtOpenGL", "_uuid", "curses", "pydoc", "readline", "tkinter", "unittest"),
    # What the dependencies would take if it happened to be installed.
    *("Crypto", "MeCab", "PIL", "cryptography", "fontTools", "jieba", "language_data", "numpy", "setuptools"),
)
_QT_PLUGINS = re.compile(
    r"""platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\b
      | (iconengines|imageformats)/(lib)?qsvg
      | platforminputcontexts/lib(compose|ibus)
      | (platformthemes|printsupport|styles|wayland-decoration-client)/
      | wayland-shell-integration/libxdg-shell""",
    re.VERBOSE,
)
_QT_LIBRARIES = {"Core", "DBus", "Gui", "PrintSupport", "Svg", "WaylandClient", "Widgets", "XcbQpa"}


def analyse(
    trim: Callable[[list[Entry]], list[Entry]] = list,
    more_notices: Callable[[list[Entry]], Iterable[tuple[str, str]]] = lambda binaries: (),
) -> Any:
    """A system may `trim` the binaries further, and give `more_notices` for those that are left."""
    from PyInstaller.building.build_main import Analysis

    analysis = Analysis(
        [str(ROOT / "packaging" / "bundles" / "entry.py")],
        pathex=[str(ROOT)],
        datas=[
            (str(ROOT / "resources"), _RESOURCES),
            (str(distribution("wordfreq").locate_file(_ENGLISH)), str(PurePath(_ENGLISH).parent)),
        ],
        hiddenimports=[*own_modules(), "_cffi_backend"],  # miniaudio's C module imports it
        excludes=list(_UNUSED_MODULES),
        runtime_hooks=[str(ROOT / "packaging" / "bundles" / "pause_collector.py")],
        # wordfreq finds its data by looking for its own source file.
        module_collection_mode={"wordfreq.util": "py"},
    )
    analysis.binaries = trim([entry for entry in analysis.binaries if is_wanted(entry[0])])
    analysis.datas = _without_loose_links([e for e in analysis.datas if is_wanted(e[0])], analysis.binaries)
    analysis.datas += compiled_helpers()
    _run_only_when_imported(analysis, "pyi_rth_multiprocessing")  # its imports would slow every start
    modules = [name for name, _, _ in (*analysis.pure, *analysis.binaries)]
    modules.append("PyInstaller")  # its loader starts the app
    notices = write(WORK / "notices.txt", bundled_notices(modules, more_notices(analysis.binaries)))
    analysis.datas.append((str(PurePath(_RESOURCES, "notices", "bundled.txt")), str(notices), "DATA"))
    return analysis


def _run_only_when_imported(analysis: Any, hook: str) -> None:
    (entry,) = (entry for entry in analysis.scripts if entry[0] == hook)
    analysis.scripts.remove(entry)
    analysis.pure.append((hook, entry[1], "PYMODULE"))


def own_modules() -> list[str]:
    """All of them, so that nothing which is imported late is missed."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "lettergames").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def is_wanted(name: str) -> bool:
    """Qt's hooks bring every plug-in, and with them QML, PDF, OpenGL and the network."""
    name = name.replace("\\", "/")
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.*)", name):
        return bool(_QT_PLUGINS.match(plugin[1]))
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.so\.6|\.dll|\.framework|$)", name):
        return library[1] in _QT_LIBRARIES
    return not re.match(r"PySide6/((Qt/)?translations/|opengl32sw)", name)


def _without_loose_links(datas: list[Entry], binaries: list[Entry]) -> list[Entry]:
    """A library that is left out may have a link to it at the top of the bundle."""
    kept = {Path(name) for name, _, _ in (*datas, *binaries)}
    return [
        (name, source, kind)
        for name, source, kind in datas
        if kind != "SYMLINK" or len(Path(name).parts) > 1 or Path(source) in kept
    ]
