"""The .deb and the portable archive."""

import hashlib
import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

from bundles import icons
from bundles.linux_libraries import OPTIONAL_PLUGINS, depends
from bundles.product import (
    COMMAND,
    DIST,
    FILE_TYPES,
    IDENTIFIER,
    PACKAGING,
    VERSION,
    WORK,
    download,
    filled,
    write,
)
from bundles.tools import call, emptied, require
from lettergames.storage.notices import all_notices
from lettergames.storage.system_libraries import missing_packages

_TEMPLATES = PACKAGING / "linux"


def check_tools() -> None:
    advice = "On Debian or Ubuntu: sudo apt install"
    require("dpkg-deb", "objdump", "strip", "tar", "xz", advice=f"{advice} binutils xz-utils")
    os.environ["QT_QPA_PLATFORM"] = "xcb"  # what the bundle needs, whatever screen this computer has
    if packages := missing_packages(window=True):
        raise SystemExit(f"The build needs Qt's system libraries. {advice} {' '.join(packages)}")


def package(frozen: Path, *, quick: bool) -> list[Path]:
    bundle = frozen / COMMAND
    write(bundle / "NOTICES.txt", "\n\n".join(all_notices(bundle / "_internal/lettergames/_resources")))
    level = 1 if quick else 6
    return [_deb(bundle, level), _archive(bundle, level)]


def lay_out_desktop_files(share: Path) -> None:
    """The menu entry, the icons, the file types and the AppStream data."""
    media_types = [kind.media_type for kind in FILE_TYPES]
    entry = filled(_TEMPLATES / "entry.desktop", media_types=";".join(media_types))
    write(share / "applications" / f"{COMMAND}.desktop", entry)
    provided = "".join(f"<mediatype>{name}</mediatype>" for name in media_types)
    metainfo = filled(_TEMPLATES / "metainfo.xml", media_types=provided, date=f"{datetime.now(UTC):%Y-%m-%d}")
    write(share / "metainfo" / f"{IDENTIFIER}.metainfo.xml", metainfo)
    for kind in FILE_TYPES:
        description = filled(_TEMPLATES / "file-type.xml", **vars(kind))
        write(share / "mime" / "packages" / f"{COMMAND}-{kind.key}.xml", description)
    theme = share / "icons" / "hicolor"
    write(theme / "scalable" / "apps" / f"{COMMAND}.svg", icons.SOURCE.read_bytes())
    for size in icons.LINUX_SIZES:
        write(theme / f"{size}x{size}" / "apps" / f"{COMMAND}.png", icons.png(size))


def _deb(bundle: Path, level: int) -> Path:
    """It has no scripts: dpkg's triggers refresh the menus, and nothing touches a user's home."""
    root = emptied(WORK / "deb")
    shutil.copytree(bundle, root / "usr" / "lib" / COMMAND, symlinks=True, copy_function=os.link)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    lay_out_desktop_files(root / "usr" / "share")
    write(root / "usr" / "share" / "doc" / COMMAND / "copyright", (bundle / "NOTICES.txt").read_bytes())
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = call("dpkg", "--print-architecture").strip()
    control = filled(
        _TEMPLATES / "control",
        architecture=architecture,
        size=sum(path.stat().st_size for path in files) // 1024,
        depends=", ".join(depends(bundle)),
        recommends=", ".join(OPTIONAL_PLUGINS.values()),
    )
    write(root / "DEBIAN" / "control", control)
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    write(root / "DEBIAN" / "md5sums", "".join(sums))
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    call("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", root, deb)
    return deb


def _archive(bundle: Path, level: int) -> Path:
    archive = download("linux", ".tar.xz")
    options = ("--owner=0", "--group=0", "--sort=name", f"--use-compress-program=xz -T0 -{level}")
    call("tar", "--create", *options, "--file", archive, "--directory", bundle.parent, bundle.name)
    return archive
