"""The badge on a podium's step that says whether its guest is staying for more."""

from pygame import Rect

from game.i18n import _
from game.play.seats.entrant import Presence
from game.play.seats.seating import Seating
from game.ui.drawing.palette import CREAM, MINT, MUTED, NIGHT, OUTLINE
from game.ui.drawing.pen import Pen


def draw_staying(pen: Pen, step: Rect, seating: Seating, seat: int) -> None:
    """Draw it astride the top of the `step`. A seat that is not asked has none."""
    entrant = seating.entrants[seat] if seating.is_race and seat < len(seating.seats) else None
    if entrant is None or entrant.says_ready is None:
        return
    if entrant.presence is not Presence.HERE:
        words, ink, ground = _("[risk] Away"), MUTED, NIGHT
    elif entrant.says_ready:
        words, ink, ground = _("[check] Staying"), OUTLINE, MINT
    else:
        words, ink, ground = _("[hourglass] Staying?"), CREAM, NIGHT
    width = min(pen.width(words, 22, heavy=True) + pen.px(28), step.width)
    badge = Rect(0, 0, width, pen.px(42)).move_to(center=step.midtop)
    pen.panel(badge, ground, 21, OUTLINE, 3)
    pen.label(words, pen.inset(badge, 8, 0), 22, ink, floor=16)
