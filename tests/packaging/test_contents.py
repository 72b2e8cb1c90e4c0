import struct

import pytest
from bundles import icons
from bundles.contents import is_wanted, own_modules
from bundles.notices import bundled_notices
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        r"PySide6\Qt6PrintSupport.dll",
        r"PySide6\QtWidgets.pyd",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\iconengines\qsvgicon.dll",
        "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "QtSvg",
        "lettergames/_resources/words/standard.txt.gz",
    ],
)
def test_each_system_keeps_what_the_app_needs(name):
    assert is_wanted(name)


@pytest.mark.parametrize(
    "name",
    [
        "libQt6Quick.so.6",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        r"PySide6\Qt6Network.dll",
        r"PySide6\opengl32sw.dll",
        r"PySide6\plugins\imageformats\qpdf.dll",
        "PySide6/Qt/lib/QtQml.framework/Resources/Info.plist",
        "QtQml",
    ],
)
def test_each_system_leaves_out_the_rest_of_qt(name):
    assert not is_wanted(name)


def test_modules_that_are_imported_by_name_are_listed():
    assert {"lettergames.app", "lettergames.screens.snake.campaign_screen"} <= set(own_modules())


def test_the_notices_follow_what_is_in_the_bundle():
    notices = bundled_notices(
        ["json", "lettergames.app", "platformdirs.unix", r"regex\_regex.pyd"], [("libz", "Z")]
    )
    lines = notices.splitlines()
    assert all(
        any(line.startswith(f"{name} ") for line in lines) for name in ("Python", "platformdirs", "regex")
    )
    assert "Permission is hereby granted" in notices
    assert "libz\n====\n\nZ" in notices
    assert "pypdf" not in notices


def test_the_windows_icon_has_every_size(qapp):
    buffer = QBuffer()
    buffer.setData(icons.ico())
    reader, pictures = QImageReader(buffer, b"ico"), []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        pictures.append(reader.read())
    assert tuple(picture.width() for picture in pictures) == icons.WINDOWS_SIZES
    for picture in pictures:
        middle = picture.rect().center()
        assert (picture.pixelColor(0, 0).alpha(), picture.pixelColor(middle).alpha()) == (0, 255)


def test_the_macos_icon_has_every_size(qapp):
    data, sizes = icons.icns(), {}
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    rest = data[8:]
    while rest:
        kind, length = struct.unpack_from(">4sI", rest)
        sizes[kind], rest = QImage.fromData(rest[8:length]).width(), rest[length:]
    assert sizes == icons.MACOS_SIZES
