"""The Windows build in two halves, for wine/run.sh: PyInstaller under Wine, then Linux's own NSIS.

wine python packaging/wine_build.py       freeze the app
python3 packaging/wine_build.py CHECKOUT  make the installer from what was frozen in that checkout
"""

import subprocess
import sys
from pathlib import Path

import run


def main(arguments: list[str]) -> int:
    run.install(".[bundle]")
    if Path(sys.prefix).resolve() != run.ENVIRONMENT.resolve():
        return subprocess.call([run.PYTHON, __file__, *arguments])

    from bundles import windows
    from bundles.freezing import freeze
    from bundles.product import COMMAND, NAME, VERSION

    if not arguments:
        windows.write_notices(freeze("windows") / NAME)
        return 0
    work, dist = Path(arguments[0], "build"), Path(arguments[0], "dist")
    installer = dist / f"{COMMAND}-{VERSION}-windows-amd64-setup.exe"
    windows.compile_installer(work / "frozen" / NAME, installer, work, quick=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
