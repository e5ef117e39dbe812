"""The host's door: the ways in, who has come, and the house rules."""

from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.net.room.room import Room
from game.net.transport.firewall import advice_for_host
from game.net.transport.relays import Reach, no_relay, relay_notice
from game.play.seats.seating import MOST_AT_ONE_SCREEN
from game.play.seats.words import rules_words
from game.rules.setup import MOST_SEATS
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.desktop.clipboard import copy_text
from game.ui.drawing import draw, text
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, MUTED, WELL, Colour
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.scenes.room.guests import GuestRow, guest_rows
from game.ui.scenes.room.public_url import PublicUrlScene
from game.ui.scenes.room.qr import qr_code
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.values import Toggle
from game.ui.widgets.widget import ACTIVATE, Button, Widget

_ADVICE_SECONDS = 25.0
_LOOK_FOR_NETWORK_SECONDS = 2.0
_ROOMY_GUESTS = 6


class RoomScene(MenuScene):
    def __init__(self, app: App, room: Room, *, online: bool = False) -> None:
        super().__init__(app)
        self.heading = N_("Play online") if online else N_("Play on phones")
        self.room, self._online = room, online
        self.links = room.entrances.links()
        self._shown_link = 0
        self._changes = room.changes
        self._guests = guest_rows(room)
        self._rows: list[tuple[Rect, GuestRow]] = []
        self._seconds = self._looked_at = 0.0
        self._reach = room.entrances.reach
        self._owes_a_copy = False
        """The invitation goes to the clipboard once it works."""

    @property
    def link(self) -> str | None:
        return self.links[self._shown_link] if self.links else None

    @property
    def still(self) -> bool:
        return bool(self.links and (self._guests or self._seconds > _ADVICE_SECONDS))

    def update(self, dt: float) -> None:
        self._seconds += dt
        if not self.links and self._seconds - self._looked_at > _LOOK_FOR_NETWORK_SECONDS:
            self.links, self._looked_at = self.room.entrances.links(), self._seconds
            self.layout()
        if self._changes != self.room.changes:
            self._changes, before = self.room.changes, len(self._guests)
            self.layout()
            if len(self._guests) > before:
                self.app.audio.play(Sound.JOIN)
        if self._owes_a_copy and self._reach is not Reach.CALLING:
            self._owes_a_copy = False
            self._copy_invitation()

    def layout(self) -> None:
        is_first = not self.focus.widgets
        super().layout()
        if is_first and self._online:
            self.focus.move_to(self._invite)

    def build(self) -> list[Widget]:
        self._reach = self.room.entrances.reach
        label, action = {
            None: (_("Make an invitation"), self._warn_of_relays),
            Reach.READY: (_("Copy the invitation"), self._copy_invitation),
        }.get(self._reach, (_("Calling a relay…"), None))
        place = self.metrics.rect(1400, 156, 430, 74)
        self._invite = Button(place, label, action, colour=MINT, size=28, icon="globe")
        public = Button(
            self.metrics.rect(1400, 242, 430, 74), _("Public address"), self._ask_for_url, size=28
        )
        return [
            *self._ways_out(),
            *self._link_widgets(),
            self._invite,
            public,
            *self._guest_widgets(),
            *self._rules(),
        ]

    def _ways_out(self) -> list[Widget]:
        rect = self.metrics.rect
        return [
            Button(rect(1428, 916, 432, 84), _("Done"), self.back, colour=GOLD),
            Button(rect(764, 916, 432, 84), _("Stop hosting"), self._ask_to_stop, colour=WELL, size=28),
        ]

    def _link_widgets(self) -> list[Widget]:
        if not (link := self.link):
            return []
        row, count = self.metrics.rect(90, 896, 620, 78), len(self.links)
        cells = self.metrics.grid(row, min(2, count), 1, 16)
        copy = partial(copy_text, self.app, link, _("[check] The link is on the clipboard."))
        other = _("Address {number} of {total}").format(number=self._shown_link + 1, total=count)
        others = [Button(cell, other, self._next_link, size=28) for cell in cells[1:]]
        return [Button(cells[0], _("Copy the link"), copy, size=28), *others]

    def _ask_for_url(self) -> None:
        self.app.push(PublicUrlScene(self.app, self.room.entrances))

    def resume(self) -> None:
        if (links := self.room.entrances.links()) != self.links:
            self.links, self._shown_link = links, 0
        super().resume()

    @property
    def _shows_public_link(self) -> bool:
        return self.room.entrances.address.public_url is not None and self._shown_link == 0

    def _next_link(self) -> None:
        self._shown_link = (self._shown_link + 1) % len(self.links)
        self.layout()

    def _guest_widgets(self) -> list[Widget]:
        metrics = self.metrics
        self._guests, self._rows = guest_rows(self.room), []
        if len(self._guests) > _ROOMY_GUESTS:
            cells = metrics.grid(metrics.rect(794, 416, 1036, 232), 2, MOST_SEATS // 2, 4)
        else:
            cells = metrics.grid(metrics.rect(794, 420, 1036, 216), 2, _ROOMY_GUESTS // 2, 10)
        return self.pager.widgets(self._guests, cells, self._remove_button, metrics.rect(1430, 358, 400, 52))

    def _remove_button(self, row: Rect, guest: GuestRow) -> Widget:
        self._rows.append((row, guest))
        cell = self.metrics.inset(row, 5)
        cell = cell.move_to(width=self.metrics.px(150), right=cell.right)
        if guest.member.is_removed:
            return Button(cell, _("Let in"), partial(self.room.readmit, guest.member), colour=MINT, size=22)
        return Button(cell, _("Remove"), partial(self._ask_to_remove, guest), colour=WELL, size=22)

    def _rules(self) -> list[Widget]:
        seats = self.room.seats
        rules, door = self.metrics.grid(self.metrics.rect(794, 802, 1036, 76), 2, 1, 10)

        def set_door(is_open: bool) -> None:
            seats.update(is_door_closed=not is_open)

        return [
            Button(rules, _("House rules"), self.app.flow.house_rules, size=28, icon="book", centred=True),
            _Switch(door, _("Let newcomers in"), not seats.state.is_door_closed, set_door),
        ]

    def _warn_of_relays(self) -> None:
        answers = [(_("Make an invitation"), self._open_to_internet), (_("Cancel"), None)]
        self.app.push(Dialog(self.app, _("Open to the internet?"), relay_notice(), answers))

    def _open_to_internet(self) -> None:
        self.app.hosting.open_to_internet()
        self._owes_a_copy = True
        self.layout()

    def _copy_invitation(self) -> None:
        if self._reach is Reach.READY and (invitation := self.room.entrances.invitation):
            copy_text(
                self.app, invitation, _("[check] The invitation is on the clipboard. Send it to a friend.")
            )

    def _ask_to_remove(self, guest: GuestRow) -> None:
        def remove() -> None:
            if guest.member in self.room.members:
                self.room.remove(guest.member)

        words = _(
            "A bot takes their seat, and their device is refused until you let it in again here. "
            "To keep out their other devices too, stop letting newcomers in."
        )
        answers = [(_("Keep"), None), (_("Remove"), remove)]
        self.app.push(Dialog(self.app, _("Remove this guest?"), f"{guest.words}\n{words}", answers))

    def _ask_to_stop(self) -> None:
        def stop() -> None:
            self.app.hosting.close()
            self.back()

        if not self._guests:
            stop()
            return
        words = _("Everyone is sent away, and the link stops working. Their seats come back to this PC.")
        seating = self.room.seats.state
        if seating.is_race and sum(each.is_human for each in seating.entrants) > MOST_AT_ONE_SCREEN:
            words += " " + _("Four people can play at one screen, so bots play for the others.")
        self.app.push(
            Dialog(self.app, _("Stop hosting?"), words, [(_("Cancel"), None), (_("Stop hosting"), stop)])
        )

    def paint(self, pen: Pen) -> None:
        for board in (
            (60, 140, 680, 860),
            (764, 140, 1096, 190),
            (764, 344, 1096, 314),
            (764, 672, 1096, 226),
        ):
            pen.board(pen.rect(*board))
        self._paint_link(pen)
        self._title(pen, _("Friends in other places"), pen.rect(794, 152, 590, 52))
        words = _(
            "They choose Online in their own Cubitos, and paste an invitation. "
            "On your network, the link will do."
        )
        words, colour = (text.quote(no_relay()), CORAL) if self._reach is Reach.NO_RELAY else (words, MUTED)
        self._write(pen, words, pen.rect(794, 204, 576, 112), colour)
        self._title(pen, _("Who has come"), pen.rect(794, 358, 620, 52))
        for row, guest in self._rows:
            guest.paint(pen, row)
        if not self._guests:
            self._write(pen, self._advice(), pen.rect(794, 416, 1036, 226), CREAM)
        self._title(pen, _("At this table"), pen.rect(794, 680, 1036, 52))
        rules = " · ".join(rules_words(self.room.seats.state.rules)) or _("Hints, undo, and no time limit")
        self._write(pen, rules, pen.rect(794, 740, 1036, 56), MUTED)

    def _advice(self) -> str:
        if self._seconds <= _ADVICE_SECONDS or not self.links or self.room.entrances.invitation:
            return _("Nobody yet.")
        if self._shows_public_link:
            words = _(
                "Nobody yet. Check that your tunnel or proxy passes requests and WebSockets on to {target}."
            )
            return words.format(target=text.quote(self.room.entrances.proxy_target))
        return _(
            "Nobody yet. If a phone cannot open the page, check that:\n"
            "• it is on the same Wi-Fi as this PC, and not on a guest network or a VPN;\n"
            "• its browser is allowed to use the local network, if it asks;\n"
            "• {firewall}"
        ).format(firewall=advice_for_host(self.room.entrances.address.port)) + (
            "\n" + _("Or try another of this PC's addresses.") if len(self.links) > 1 else ""
        )

    def _paint_link(self, pen: Pen) -> None:
        if not (link := self.link):
            words = _("[risk] This PC is on no network. Connect it to the Wi-Fi that the phones use.")
            pen.write(words, pen.rect(110, 200, 580, 700), 36, CORAL, align="centre")
            return
        self._title(pen, _("Scan with a phone’s camera"), pen.rect(90, 152, 620, 52), "centre")
        frame = pen.rect(110, 212, 580, 580)
        pen.rounded(frame, draw.WHITE, 18)
        pen.centred(qr_code(link, pen.px(566)), frame.center)
        box = pen.rect(80, 800, 640, 44)
        pen.write(text.quote(pen.shorten(link, box, 18)), box, 28, floor=16, align="centre")
        words = (
            _("From anywhere, nothing to install")
            if self._shows_public_link
            else _("Same Wi-Fi, nothing to install")
        )
        pen.write(words, pen.rect(80, 844, 640, 42), 26, MUTED, floor=18, align="centre")

    def _title(self, pen: Pen, words: str, box: Rect, align: text.Align = "left") -> None:
        pen.write(words, box, 34, GOLD, floor=24, heavy=True, align=align)

    def _write(self, pen: Pen, words: str, box: Rect, colour: Colour) -> None:
        pen.write(words, box, 27, colour, floor=18, valign="top")


class _Switch(Toggle):
    """In a grid, left and right move the focus."""

    takes_sideways = False

    def react(self, intent: Intent) -> bool:
        return intent.command in ACTIVATE and super().react(intent)
