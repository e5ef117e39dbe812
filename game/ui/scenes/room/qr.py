"""A link as a picture that a phone's camera reads."""

from functools import lru_cache

import pygame
import segno
from pygame import Surface

_QUIET_MODULES = 4


@lru_cache(maxsize=2)
def qr_code(link: str, most: int) -> Surface:
    """At most `most` pixels a side, with each module a whole number of them, so that no edge is blurred."""
    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET_MODULES)]
    shades = bytes(0 if is_dark else 255 for row in rows for is_dark in row for _channel in "RGB")
    modules = pygame.image.frombytes(shades, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale_by(modules, max(1, most // len(rows)))
