"""The .app in its disk image."""

import os
import time
from contextlib import suppress
from pathlib import Path

from bundles import icons
from bundles.product import COPYRIGHT, FILE_TYPES, IDENTIFIER, NAME, VERSION, WORK, download, write
from bundles.tools import call, emptied, require
from lettergames.storage.notices import all_notices

OLDEST_MACOS = "14.4"  # the oldest that the Qt in PySide6's wheels is built for
_IMAGE_TRIES = 5


def check_tools() -> None:
    require("codesign", "ditto", "hdiutil", advice="Install Apple's tools with: xcode-select --install")


def package(frozen: Path, *, quick: bool) -> list[Path]:
    volume, app = emptied(WORK / "dmg"), f"{NAME}.app"
    call("ditto", frozen / app, volume / app)  # it keeps the links and attributes that the signature covers
    call("codesign", "--verify", "--deep", "--strict", volume / app)
    (volume / "Applications").symlink_to("/Applications")
    write(
        volume / "NOTICES.txt",
        "\n\n".join(all_notices(volume / app / "Contents/Resources/lettergames/_resources")),
    )
    image = download("macos", ".dmg")
    form = ("-fs", "HFS+", "-format", "UDZO" if quick else "ULMO")
    _create_image("-ov", "-volname", NAME, "-srcfolder", volume, *form, image)
    if identity := signing_identity():
        call("codesign", "--sign", identity, "--timestamp", image)
    if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
        call("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
        call("xcrun", "stapler", "staple", image)
    return [image]


def _create_image(*arguments: str | Path) -> None:
    """On a build server, hdiutil fails now and then with "Resource busy"."""
    for _ in range(_IMAGE_TRIES - 1):
        with suppress(SystemExit):
            call("hdiutil", "create", *arguments)
            return
        time.sleep(5)
    call("hdiutil", "create", *arguments)


def signing_identity() -> str | None:
    """Without one PyInstaller signs ad hoc, which is enough to run but not to pass Gatekeeper."""
    return os.environ.get("MACOS_SIGN_IDENTITY") or None


def write_icon() -> Path:
    return write(WORK / "app.icns", icons.icns())


def info_plist() -> dict[str, object]:
    return {
        "CFBundleDisplayName": NAME,
        "CFBundleName": NAME,
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.word-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSLocalNetworkUsageDescription": "Phones and tablets on your Wi-Fi can join a game, when you ask.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": kind.name,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{IDENTIFIER}.{kind.key}"],
            }
            for kind in FILE_TYPES
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{IDENTIFIER}.{kind.key}",
                "UTTypeDescription": kind.name,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [kind.suffix],
                    "public.mime-type": [kind.media_type],
                },
            }
            for kind in FILE_TYPES
        ],
    }
