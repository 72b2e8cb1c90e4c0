"""Installing what was built, as a user of each system would."""

import os
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from bundles.product import COMMAND, NAME, ROOT, download
from bundles.tools import call

from smoke.subject import Subject, expect, wait_for


def bundle(folder: Path) -> AbstractContextManager[Subject]:
    return {"linux": _linux, "win32": _windows, "darwin": _macos}[sys.platform](folder)


@contextmanager
def wheel(folder: Path) -> Iterator[Subject]:
    """The dependencies are borrowed from .venv, as a plain folder, so that its editable install is not."""
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    place = folder / "environment"
    venv.create(place, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": str(place), "platbase": str(place)})
    python = Path(paths["scripts"], Path(sys.executable).name)
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", *folder.glob("*.whl"))
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"), encoding="locale")
    source = call(python, "-I", "-X", "utf8", "-c", "import lettergames; print(lettergames.__file__)")
    expect(source.startswith(str(place)), f"the app was imported from {source}")
    program = [Path(paths["scripts"], COMMAND)]
    yield Subject(program, program, folder)


@contextmanager
def _linux(folder: Path) -> Iterator[Subject]:
    """Namespaces leave it only loopback, and make the app's folder read-only even to root."""
    call("tar", "--extract", "--file", download("linux", ".tar.xz"), "--directory", folder)
    unshare = ["unshare", "--net", "--mount", *(["--map-root-user"] if os.getuid() else [])]
    script = 'PATH=$PATH:/sbin ip link set lo up && mount --bind -o ro "$0" "$0" && exec "$@"'
    program = [folder / COMMAND / COMMAND]
    yield Subject(program, program, folder, sandbox=[*unshare, "sh", "-c", script, folder / COMMAND])


@contextmanager
def _windows(folder: Path) -> Iterator[Subject]:
    place = folder / NAME
    # NSIS wants /D last and without quotes, which a list of arguments cannot give it.
    subprocess.run(f'"{download("windows", "-setup.exe")}" /S /D={place}', check=True)
    subject = Subject([place / f"{COMMAND}.exe"], [place / f"{NAME}.exe"], folder)
    yield subject
    # Until the worker process has ended too, the uninstaller declines.
    uninstall = f'"{place / "Uninstall.exe"}" /S _?={place}'
    wait_for("the uninstaller to succeed", lambda: subprocess.call(uninstall) == 0)
    expect(not (place / f"{NAME}.exe").exists(), "the uninstaller left the app")


@contextmanager
def _macos(folder: Path) -> Iterator[Subject]:
    volume = folder / "volume"
    call("hdiutil", "attach", "-readonly", "-nobrowse", "-mountpoint", volume, download("macos", ".dmg"))
    program = [volume / f"{NAME}.app" / "Contents" / "MacOS" / COMMAND]
    try:
        yield Subject(program, program, folder)
    finally:
        call("hdiutil", "detach", "-force", volume)
