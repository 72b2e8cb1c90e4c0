"""Where every bundle starts."""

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


if sys.platform == "linux":
    keep_our_libraries_to_ourselves()
sys.exit(main())
