"""Run Letter Games from a clone, setting up whatever is missing. It needs only Python 3.11 or later.

python packaging/run.py            open the app
python packaging/run.py test       run the tests (more arguments go to pytest)
python packaging/run.py ARGUMENTS  the same as `lettergames ARGUMENTS`
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LIBRARIES = ENVIRONMENT / "system-libraries"
# The variables that tell a borrowed library where its own files are.
LIBRARY_DATA = {"FONTCONFIG_PATH": "etc/fonts", "XLOCALEDIR": "usr/share/X11/locale"}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit(f"Letter Games needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install(".[dev]" if testing else ".")
    variables = {**os.environ, **borrow_system_libraries(window=not testing)}
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT, env=variables)
    return subprocess.call([PYTHON, "-m", "lettergames", *arguments], env=variables)


def install(target: str) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock"))
    stamp = (
        ENVIRONMENT / f"installed-{hashlib.sha256(recipe + bytes(ROOT) + target.encode()).hexdigest()[:16]}"
    )
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up in .venv. This happens once, and needs the network.", file=sys.stderr, flush=True)
    command = [*pip(), "install", "--quiet", "--constraint", "requirements.lock", "--editable", target]
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The packages could not be installed: see the message above.")
    stamp.touch()


def pip() -> list[str]:
    if not succeeds(PYTHON, "-c", ""):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    if succeeds(PYTHON, "-m", "pip", "--version") or succeeds(PYTHON, "-m", "ensurepip"):
        return [str(PYTHON), "-m", "pip"]
    if succeeds(sys.executable, "-m", "pip", "--version"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    sys.exit("This Python came without pip. On Debian or Ubuntu: sudo apt install python3-venv")


def borrow_system_libraries(*, window: bool) -> dict[str, str]:
    """On Debian and Ubuntu, unpack the libraries that Qt lacks into .venv. That needs no administrator."""
    sys.path.insert(0, str(ROOT))
    from lettergames.storage.system_libraries import missing_packages

    wanted = [name for name in missing_packages(window=window) if not (LIBRARIES / name).exists()]
    if wanted and shutil.which("apt-get"):
        print("Fetching into .venv:", *wanted, file=sys.stderr, flush=True)
        unpack(wanted)
    folders = [str(path) for path in (*LIBRARIES.glob("usr/lib/*-linux-*"), *LIBRARIES.glob("lib/*-linux-*"))]
    folders += filter(None, [os.environ.get("LD_LIBRARY_PATH")])
    variables = {"LD_LIBRARY_PATH": os.pathsep.join(folders)} if folders else {}
    for name, folder in LIBRARY_DATA.items():
        if (LIBRARIES / folder).is_dir() and not Path("/", folder).is_dir():
            variables[name] = str(LIBRARIES / folder)
    return variables


def unpack(packages: list[str]) -> None:
    """If this fails, the app names the packages to install."""
    store = LIBRARIES / "apt"
    for folder in ("lists", "archives"):
        (store / folder / "partial").mkdir(parents=True, exist_ok=True)
    options = [f"Dir::State::Lists={store / 'lists'}", f"Dir::Cache={store}", "Debug::NoLocking=1"]
    apt = ["apt-get", "--yes", *(f"--option={option}" for option in options)]
    succeeds(*apt, "update")
    if succeeds(*apt, "install", "--download-only", "--no-install-recommends", *packages):
        for package in (store / "archives").glob("*.deb"):
            succeeds("dpkg-deb", "--extract", package, LIBRARIES)
        for name in packages:
            (LIBRARIES / name).touch()
    shutil.rmtree(store, ignore_errors=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
