"""What Qt needs from a Linux system. Without it Qt aborts, and names the wrong library.

Only the standard library is imported here, so that packaging/run.py can use it before any set-up.
"""

import os
import sys

# Library: its package on Debian and Ubuntu.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb.so.1": "libxcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def missing_packages(*, window: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    needed = ALWAYS | (FOR_X11 if window and _platform().startswith("xcb") else {})
    return sorted({package for library, package in needed.items() if not _loads(library)})


def library_obstacle(*, window: bool) -> str | None:
    if packages := missing_packages(window=window):
        return (
            f"some system libraries are missing. On Debian or Ubuntu: sudo apt install {' '.join(packages)}"
        )
    return None


def window_obstacle() -> str | None:
    """Why no window can open, if there is a reason that can be seen in advance."""
    if sys.platform == "linux" and _platform() == "xcb" and not os.environ.get("DISPLAY"):
        return (
            "there is no screen to open a window on. For the commands that need none, see lettergames --help."
        )
    return library_obstacle(window=True)


def _platform() -> str:
    return os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
