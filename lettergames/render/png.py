"""A page as a PNG. It is compressed a row at a time, since Qt's own writer would hold up the window."""

import struct
import zlib
from collections.abc import Generator

from PySide6.QtGui import QImage

from lettergames.render.paper.look import Look, Page
from lettergames.render.pdf import finished, picturing

_DPI = 200
_UNITS_AN_INCH = 254


def writing_png(page: Page, look: Look) -> Generator[float, None, bytes]:
    image = yield from picturing(page, look, (look.whole.size() * _DPI / _UNITS_AN_INCH).toSize())
    yield 0
    image = image.convertToFormat(QImage.Format.Format_RGB888)
    width, height, dots_a_metre = image.width(), image.height(), round(_DPI / 0.0254)
    packer, data = zlib.compressobj(), bytearray()
    dots, stride = memoryview(image.constBits()), image.bytesPerLine()
    for y in range(height):
        data += packer.compress(b"\0" + dots[y * stride : y * stride + width * 3])
        yield y / height
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)),  # 8 bits each of RGB
            _chunk(b"pHYs", struct.pack(">2IB", dots_a_metre, dots_a_metre, 1)),
            _chunk(b"IDAT", bytes(data) + packer.flush()),
            _chunk(b"IEND", b""),
        ]
    )


def png_of(page: Page, look: Look) -> bytes:
    return finished(writing_png(page, look))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
