"""Running the programs that the build depends on."""

import shutil
import subprocess
import sys
from pathlib import Path


def require(*programs: str, advice: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"The build needs {' and '.join(missing)}. {advice}")


def call(*command: str | Path) -> str:
    """Its output. If it fails, so does the build."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
