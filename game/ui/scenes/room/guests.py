"""Who has come, one phone or PC to a row."""

from dataclasses import dataclass

from pygame import Rect

from game.i18n import _
from game.net.room.door import Member
from game.net.room.room import Room
from game.play.seats.words import DEVICE_ICONS, guest_label
from game.play.words.literal import literal
from game.ui.drawing.palette import CREAM, MUTED, NIGHT
from game.ui.drawing.pen import Pen
from game.ui.widgets.widget import RADIUS


@dataclass(frozen=True)
class GuestRow:
    member: Member
    words: str
    is_here: bool

    def paint(self, pen: Pen, row: Rect) -> None:
        pen.rounded(row, NIGHT, RADIUS)
        colour = CREAM if self.is_here else MUTED
        pen.write(self.words, pen.part(row, 16, 0, 334, 0).move_to(height=row.height), 30, colour, floor=18)


def guest_rows(room: Room) -> list[GuestRow]:
    """The guests in the order in which they first came. A watcher who has gone is left out."""
    rows, seating = [], room.seats.state
    for member in room.members:
        party = room.party_of(member)
        seats = sorted(seating.place_in_race(seat) for seat in map(room.seat_of, party) if seat is not None)
        is_here = any(each.connection for each in party)
        if member is party[0] and (seats or is_here or member.is_removed):
            who = ", ".join(seating.entrants[seat].marked_name(seat) for seat in seats)
            who = who or " · ".join(filter(None, (guest_label(member.device), literal(member.name))))
            if member.is_removed:
                who = _("{guest}, removed").format(guest=who)
            elif any(seating.claim_of(each.device) for each in party):
                who = _("{guest} asks for a seat: see Seats").format(guest=who)
            elif not is_here:
                who = _("{guest}, away").format(guest=who)
            rows.append(GuestRow(member, f"[{DEVICE_ICONS[member.device.kind]}] {who}", is_here))
    return rows
