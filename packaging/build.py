"""Build the app and its installers for this system, into dist/. It needs only Python 3.11 or later."""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import run

SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress fast, into larger files")
    quick = parser.parse_args().quick
    if sys.platform not in SYSTEMS:
        sys.exit(f"There is no bundle for {sys.platform}.")
    run.install(".[bundle]")
    if Path(sys.prefix).resolve() != run.ENVIRONMENT.resolve():
        return subprocess.call([run.PYTHON, __file__, *sys.argv[1:]])

    from bundles.freezing import freeze

    system = SYSTEMS[sys.platform]
    installers = import_module(f"bundles.{system}")
    installers.check_tools()
    for made in installers.package(freeze(system), quick=quick):
        print(f"{made.relative_to(run.ROOT)}  {made.stat().st_size / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
