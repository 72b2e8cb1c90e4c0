"""Where every bundle starts."""

import gc
import os
import sys

from lettergames.cli import main


def keep_our_libraries_to_ourselves() -> None:
    """A PDF viewer that the app starts must not find the bundle's Qt in place of its own."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = users_own
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the worker process sets its own


def become_the_worker_if_asked() -> None:
    """A bundle's worker process is the same program, started with options. A double click has none."""
    if sys.argv[1:] and sys.argv[1].startswith("-"):
        import multiprocessing

        __import__("pyi_rth_multiprocessing")  # PyInstaller's hook, which contents.py made a module
        multiprocessing.freeze_support()


gc.freeze()
gc.enable()
if sys.platform == "linux":
    keep_our_libraries_to_ourselves()
become_the_worker_if_asked()
sys.exit(main())
