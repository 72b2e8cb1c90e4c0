"""Run every benchmark, or those named, one after another: python -m tests.benchmarks [NAME...]"""

import shutil
import subprocess
import sys

XVFB = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x900x24"]
BENCHMARKS = {
    "startup": "startup",
    "window": "window",
    "screens": "screens",
    "scenery": "scenery",
    "motion": "motion",
    "words": "word_lists",
    "classes": "classes",
    "phones": "phones",
    "limits": "limits",
    "kills": "kills",
    "table": "wordsnap_table",
    "finder": "wordsnap finder",
    "matches": "wordsnap matches",
    "snake": "snake",
    "hints": "hints",
    "leaps": "leaps",
    "spelling": "spelling",
    "printing": "printing --sets",
}


def run(name):
    """Each has a process of its own, so that none warms another's caches."""
    print(f"\n== {name}", flush=True)
    module, *arguments = BENCHMARKS[name].split()
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *arguments]
    if name == "startup" and not all(map(shutil.which, (XVFB[0], "xdotool"))):
        print("Not run: it needs Linux, with xvfb, xauth and xdotool.")
        return 1
    return subprocess.call([*XVFB, *command] if name == "startup" else command)


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= BENCHMARKS.keys():
        sys.exit(f"{__doc__}\nThe names are {', '.join(BENCHMARKS)}.")
    sys.exit(max([run(name) for name in sys.argv[1:] or BENCHMARKS]))
