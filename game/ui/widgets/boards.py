"""What a screen shows while it has nothing else: that its list is empty, or how far its work has come."""

from pygame import Rect

from game.ui.drawing.palette import MINT, NIGHT
from game.ui.drawing.pen import Pen


def draw_empty(pen: Pen, icon_name: str, words: str) -> None:
    board = pen.board(pen.rect(410, 290, 1100, 480))
    pen.icon(icon_name, 180, pen.part(board, 0, 40, 1100, 200).center)
    pen.write(words, pen.part(board, 40, 256, 1020, 190), 36, align="centre")


def draw_progress(pen: Pen, track: Rect, done: float) -> None:
    """Draw a bar that is this share full, with the percentage to its right."""
    pen.pill(track, NIGHT)
    pen.pill(track.move_to(width=max(track.height, round(track.width * done))), MINT)
    pen.label(f"{int(100 * done)}%", pen.part(track.move_to(left=track.right), 10, -10, 120, 56), 32)
