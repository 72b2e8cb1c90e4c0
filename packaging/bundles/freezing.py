"""Running PyInstaller."""

import os
import subprocess
import sys
from pathlib import Path

from bundles.product import COMMAND, DIST, PACKAGING, WORK
from bundles.tools import emptied


def freeze(system: str) -> Path:
    """The folder that PyInstaller has built into."""
    os.umask(0o022)  # an installed app is for every user to read
    DIST.mkdir(exist_ok=True)
    frozen = emptied(WORK / "frozen")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", f"--distpath={frozen}"]
    command += [f"--workpath={emptied(WORK / 'pyinstaller')}", str(PACKAGING / system / f"{COMMAND}.spec")]
    # Modules load sooner uncompressed, and the installer compresses them better.
    settings = {"PYTHONPATH": str(PACKAGING), "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    if subprocess.call(command, env={**os.environ, **settings}):
        sys.exit("PyInstaller failed: see the message above.")
    return frozen
