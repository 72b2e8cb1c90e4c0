"""Prove that what was built works, by using it away from the checkout.

python packaging/prove.py bundle              the download in dist/ for this system
python packaging/prove.py wheel               a wheel, built and installed for the purpose
python packaging/prove.py command PROGRAM...  an app that is installed already
"""

import subprocess
import sys
from pathlib import Path

import run


def main(arguments: list[str]) -> int:
    if arguments not in (["bundle"], ["wheel"]) and not (arguments[:1] == ["command"] and arguments[1:]):
        sys.exit(__doc__)
    run.install(".[bundle]")
    if Path(sys.prefix).resolve() != run.ENVIRONMENT.resolve():
        return subprocess.call([run.PYTHON, __file__, *arguments])

    from smoke.proof import install_and_prove  # only the environment has what it needs

    return install_and_prove(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
