"""PySide's own Python helpers, compiled ahead of time.

PySide keeps them as source inside a library and compiles them at every start, which takes a quarter of a
bare window's time. It loads them from `shiboken6/files.dir` instead if that folder exists.
"""

import compileall
import os
import shutil
import subprocess
import sys
from importlib.metadata import distribution

from bundles.product import WORK
from bundles.tools import emptied


def compiled_helpers() -> list[tuple[str, str, str]]:
    """PyInstaller's entries for the compiled files."""
    work = emptied(WORK / "pyside")
    # PySide unpacks them beside itself, so it is asked in a copy and the installed package stays as it was.
    copy = shutil.copytree(str(distribution("shiboken6").locate_file("shiboken6")), work / "shiboken6")
    unpack = [sys.executable, "-B", "-c", "import shiboken6"]
    subprocess.run(unpack, cwd=work, env={**os.environ, "SBK_EMBED": "0"}, check=True)
    # It only writes type stubs, yet PySide imports it, and with it argparse and logging.
    (copy / "files.dir/shibokensupport/signature/lib/pyi_generator.py").write_text("")
    compileall.compile_dir(copy / "files.dir", ddir="files.dir", legacy=True, quiet=1)
    compiled = sorted((copy / "files.dir").rglob("*.pyc"))
    if not compiled:
        sys.exit("This PySide did not unpack its helpers when SBK_EMBED was 0.")
    return [(str(path.relative_to(work)), str(path), "DATA") for path in compiled]
