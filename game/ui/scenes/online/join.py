"""Entering a link or an invitation, and waiting for its host to answer."""

from collections.abc import Callable

from pygame import Rect

from game.errors import InputError
from game.i18n import N_, _
from game.net.guest.destination import LONGEST_TEXT, Destination, read_destination
from game.net.guest.line import SLOW_SECONDS, still_calling
from game.net.guest.visit import Visit
from game.net.transport.firewall import advice_for_guest
from game.net.transport.invitation import Invitation
from game.net.transport.relays import relay_notice
from game.ui.app import App
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.widgets.address import AddressScene
from game.ui.widgets.widget import Button

_SHOWN_LETTERS = 56


class JoinScene(AddressScene):
    heading = N_("Join a friend")

    def __init__(
        self, app: App, again: str = "", name: str = "", on_failure: Callable[[str], object] | None = None
    ) -> None:
        """`on_failure` is given the words for a call that fails, which are otherwise shown here."""
        super().__init__(app)
        self._name, self._on_failure = name, on_failure or self.refuse
        self._waited = 0.0
        self.words = again
        self._destination: Destination | None = None
        self._visit: Visit | None = None
        """The visit, while its host has yet to answer."""
        if again:
            self._join()

    @property
    def still(self) -> bool:
        return super().still and not self._visit

    def make_big_button(self, place: Rect) -> Button:
        if self._visit:
            return Button(place, _("Cancel"), self._hang_up, size=52)
        return Button(place, _("Join"), self._join, colour=GOLD, size=52)

    def layout(self) -> None:
        super().layout()
        if self._visit:
            self.focus.move_to(self.big_button)

    def take_pasted(self, words: str) -> None:
        self.take(words)
        if self._read():
            self.focus.move_to(self.big_button)

    def take(self, words: str) -> None:
        self._hang_up()
        self.words, self.problem = words[:LONGEST_TEXT], ""
        try:
            self._destination = read_destination(self.words)
        except InputError:
            self._destination = None

    def _read(self) -> Destination | None:
        try:
            self._destination = read_destination(self.words)
        except InputError as error:
            self.refuse(str(error))
        return self._destination

    def _join(self) -> None:
        if destination := self._read():
            try:
                self._visit, self.problem = self.app.visiting.begin(destination, self._name), ""
            except InputError as error:
                self._on_failure(str(error))
            self._waited = 0.0
            self.layout()

    def _hang_up(self) -> None:
        if self._visit:
            self._visit = None
            self.app.visiting.close()
            self.layout()

    def update(self, dt: float) -> None:
        self._waited += dt
        if (visit := self._visit) and visit.failure:
            self._hang_up()
            self._on_failure(visit.failure)
        elif visit and visit.state:
            self._visit = None
            self.app.visiting.enter()

    def close(self) -> None:
        self._hang_up()

    def _message(self) -> str:
        if self._visit and self._waited > SLOW_SECONDS:
            return f"[hourglass] {still_calling()}\n{advice_for_guest()}".rstrip()
        if self._visit:
            return _("[hourglass] Calling the host…")
        if isinstance(self._destination, Invitation) and self._destination.is_public:
            return relay_notice()
        return _(
            "An invitation works across the internet. A link works on the same home network, over a VPN, "
            "or through the host’s own tunnel or proxy."
        )

    def paint(self, pen: Pen) -> None:
        self.paint_form(pen, _("Invitation or link"), self._message())
        half = _SHOWN_LETTERS // 2
        shown = (
            self.words if len(self.words) <= _SHOWN_LETTERS else f"{self.words[:half]}…{self.words[-half:]}"
        )
        self.paint_field(pen, shown, 44, is_good=bool(self._destination), caret=not self._visit)
