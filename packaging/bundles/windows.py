"""The per-user installer and the portable zip."""

import os
import re
import shlex
import shutil
from pathlib import Path, PureWindowsPath

from bundles import icons
from bundles.product import (
    COMMAND,
    COPYRIGHT,
    FILE_TYPES,
    NAME,
    PACKAGING,
    ROOT,
    VERSION,
    WORK,
    download,
    filled,
    write,
)
from bundles.tools import call, require
from lettergames.storage.notices import all_notices


def check_tools() -> None:
    require(_makensis(), advice="Install NSIS 3, for example with: winget install NSIS.NSIS")


def package(frozen: Path, *, quick: bool) -> list[Path]:
    bundle = frozen / NAME
    write_notices(bundle)
    _sign(*bundle.glob("*.exe"))
    installer = compile_installer(bundle, download("windows", "-setup.exe"), WORK, quick=quick)
    _sign(installer)
    return [installer, Path(shutil.make_archive(str(download("windows", "")), "zip", frozen, NAME))]


def write_notices(bundle: Path) -> None:
    write(bundle / "NOTICES.txt", "\n\n".join(all_notices(bundle / "_internal/lettergames/_resources")))


def write_icon(work: Path = WORK) -> Path:
    return write(work / "app.ico", icons.ico())


def write_version_resource(program: str, work: Path = WORK) -> Path:
    text = filled(PACKAGING / "windows" / "version.txt", numbers=version_numbers(VERSION), program=program)
    return write(work / f"{program}.version.txt", text)


def version_numbers(version: str) -> tuple[int, ...]:
    """Windows wants four numbers, and has no place for a mark such as rc1."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def compile_installer(bundle: Path, installer: Path, work: Path, *, quick: bool) -> Path:
    facts = {
        "NAME": NAME,
        "COMMAND": COMMAND,
        "VERSION": VERSION,
        "COPYRIGHT": COPYRIGHT,
        "LICENCE_FILE": ROOT / "LICENSE",
        "NUMBERS": ".".join(map(str, version_numbers(VERSION))),
        "BUNDLE_FILES": bundle / "*",
        "SIZE_KB": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "ICON": write_icon(work),
        "LISTS": write(work / "lists.nsh", installer_lists(bundle)),
        "COMPRESSOR": "zlib" if quick else "lzma",
        "INSTALLER": installer,
    }
    defines = (f"-D{name}={value}" for name, value in facts.items())
    call(
        _makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "windows" / "installer.nsi"
    )
    return installer


def installer_lists(bundle: Path) -> str:
    """The uninstaller removes what was installed, by name, and so nothing that a user put beside it."""
    inside_out = sorted(bundle.rglob("*"), reverse=True)
    removals = (
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{_quoted(path.relative_to(bundle))}"'
        for path in inside_out
    )
    kinds = (
        f'!insertmacro ${{ACTION}} ".{kind.suffix}" "LetterGames.{kind.key}" "{kind.name}"'
        for kind in FILE_TYPES
    )
    lines = ("!macro RemoveFiles", *removals, "!macroend", "!macro EachFileType ACTION", *kinds, "!macroend")
    return "\n".join(lines) + "\n"


def _quoted(path: Path) -> str:
    return str(PureWindowsPath(path)).replace("$", "$$")


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return str(usual) if usual.is_file() else "makensis"


def _sign(*programs: Path) -> None:
    if command := os.environ.get("WINDOWS_SIGN_COMMAND"):
        call(*(word.strip('"') for word in shlex.split(command, posix=False)), *programs)
