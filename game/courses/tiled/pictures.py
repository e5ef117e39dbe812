"""Finds a map's pictures and learns their sizes from their headers, without unpacking them."""

import struct
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element

from game.courses import limits
from game.courses.art import Picture
from game.courses.errors import CourseError, one_line
from game.courses.tiled.attributes import colour, whole
from game.courses.tiled.files import check_file_size, is_ordinary_file
from game.courses.tiled.references import References
from game.i18n import _

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 500


class Pictures:
    def __init__(self, references: References) -> None:
        self._references = references
        self._sizes: dict[Path, tuple[int, int] | None] = {}
        self._pixels = 0

    @property
    def paths(self) -> list[Path]:
        return list(self._sizes)

    @property
    def missing(self) -> list[Path]:
        return [path for path, size in self._sizes.items() if size is None]

    def find(self, image: Element, file: Path) -> Picture:
        path = self._references.find(file, image.get("source", ""))
        declared = whole(image, "width", 0), whole(image, "height", 0)
        _check_sides(path, declared)
        if path not in self._sizes:
            self._sizes[path] = self._measure(path)
        size = self._sizes[path]
        return Picture(path, size or declared, colour(image, "trans"), missing=size is None)

    def _measure(self, path: Path) -> tuple[int, int] | None:
        if len(self._sizes) >= limits.PICTURES:
            message = _("The map names over {limit} pictures. Remove some from its tilesets in Tiled.")
            raise CourseError(message.format(limit=limits.PICTURES))
        if not is_ordinary_file(path):
            return None
        try:
            check_file_size(path)
            with path.open("rb") as file:
                size = _size_in_header(file)
        except (OSError, struct.error):
            return None
        if size is None or min(size) < 1:
            return None
        _check_sides(path, size)
        self._pixels += size[0] * size[1]
        if self._pixels > limits.PICTURE_PIXELS:
            message = _("With “{file}” the pictures come to over {limit} million pixels. Use smaller ones.")
            raise CourseError(message.format(file=one_line(path.name), limit=limits.PICTURE_PIXELS // 10**6))
        return size


def _check_sides(path: Path, size: tuple[int, int]) -> None:
    if max(size) > limits.PICTURE_SIDE:
        message = _("The picture “{file}” is {width} × {height} px. Scale it to at most {limit} px a side.")
        name = one_line(path.name)
        raise CourseError(message.format(file=name, width=size[0], height=size[1], limit=limits.PICTURE_SIDE))


def _size_in_header(file: BinaryIO) -> tuple[int, int] | None:
    head = file.read(32)
    if head.startswith(b"\x89PNG\r\n\x1a\n") and head[12:16] == b"IHDR":
        width, height = struct.unpack_from(">II", head, 16)
    elif head.startswith(b"GIF8"):
        width, height = struct.unpack_from("<HH", head, 6)
    elif head.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if head[14:15] == b"\x0c" else "<ii", head, 18)
    elif head.startswith(b"\xff\xd8"):
        return _jpeg_size(file)
    else:
        return None
    return width, abs(height)


def _jpeg_size(file: BinaryIO) -> tuple[int, int] | None:
    file.seek(2)
    for _segment in range(_MOST_JPEG_SEGMENTS):
        marker, length = struct.unpack(">xBH", file.read(4))
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack(">xHH", file.read(5))
            return width, height
        file.seek(length - 2, 1)
    return None
