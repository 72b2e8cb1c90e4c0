"""Which of a Linux system's libraries go into the bundle, and which packages must supply the rest."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bundles.contents import Entry
from bundles.product import WORK
from bundles.tools import call, emptied
from lettergames.storage.system_libraries import ALWAYS, FOR_X11

# Many desktops lack Qt's xcb helpers, and the others change their names between systems.
# The two xkbcommon libraries share private structures, so they travel together.
_CARRIED = re.compile(
    r"lib(python3|bz2|ffi|lzma|mpdec|sqlite3|xkbcommon"
    r"|xcb-(cursor|icccm|image|keysyms|randr|render-util|shape|util|xkb))"
)
_GLIBC = re.compile(r"ld-linux|lib(c|dl|m|mvec|pthread|resolv|rt|util)\.so")
_PACKAGES = {
    **ALWAYS,
    **FOR_X11,
    "libexpat.so.1": "libexpat1",
    "libgcc_s.so.1": "libgcc-s1",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libz.so.1": "zlib1g",
}
# Qt goes on without these plug-ins: the desktop's own file dialog, and printers.
OPTIONAL_PLUGINS = {"libqgtk3.so": "libgtk-3-0", "libcupsprintersupport.so": "libcups2"}


def trim(binaries: list[Entry]) -> list[Entry]:
    """Graphics, fonts and GTK are left to the user's system, whose drivers and themes must match them."""
    kept = [entry for entry in binaries if not _is_from_the_system(entry) or _CARRIED.match(entry[0])]
    folder = emptied(WORK / "stripped")
    return [_stripped(entry, folder) for entry in kept]


def notices(binaries: list[Entry]) -> Iterator[tuple[str, str]]:
    """Debian's copyright file for each library that was taken from the system."""
    libraries = (entry for entry in binaries if _is_from_the_system(entry) and "libpython" not in entry[0])
    for package in sorted({_owner(Path(source)) for _, source, _ in libraries}):
        yield package, Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8")


def depends(bundle: Path) -> list[str]:
    """The packages for everything that the bundle links to and does not hold."""
    programs = [path for path in bundle.rglob("*") if _is_elf(path) and path.name not in OPTIONAL_PLUGINS]
    headers = call("objdump", "--private-headers", *programs)
    needed = set(re.findall(r"NEEDED\s+(\S+)", headers)) - {path.name for path in programs}
    needed = {library for library in needed if not _GLIBC.match(library)}
    if unknown := needed - _PACKAGES.keys():
        sys.exit(
            f"The bundle needs {', '.join(sorted(unknown))}: carry it, or name its package in {__file__}."
        )
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    # xkbcommon reads xkb-data, and the compose table that dead keys need from libx11-data.
    return [
        f"libc6 (>= 2.{glibc})",
        *sorted({_PACKAGES[name] for name in needed} | {"xkb-data", "libx11-data"}),
    ]


def _is_from_the_system(entry: Entry) -> bool:
    name, source, kind = entry
    return kind == "BINARY" and "/" not in name and "site-packages" not in Path(source).parts


def _stripped(entry: Entry, folder: Path) -> Entry:
    """A Python built from source is mostly debugging symbols. Wheels are left as their makers built them."""
    name, source, kind = entry
    if "libpython" not in name and "lib-dynload" not in source:
        return entry
    copy = shutil.copy(source, folder)
    call("strip", "--strip-unneeded", copy)
    return name, str(copy), kind


def _owner(library: Path) -> str:
    # dpkg knows a file by one of its two names, with /usr or without.
    real = str(library.resolve())
    found = subprocess.run(
        ["dpkg", "--search", real, real.removeprefix("/usr")], capture_output=True, text=True
    )
    if not found.stdout:
        sys.exit(f"{library} is in the bundle, but comes from no Debian package, so its licence is unknown.")
    return found.stdout.split(":")[0]


def _is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
