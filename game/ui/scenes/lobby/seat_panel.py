"""One seat of the lobby: its controls, and how it is drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import starmap
from typing import TypeVar

from pygame import Rect

from game.bots import LEVELS
from game.cast import RUNNERS, runner_name
from game.i18n import _
from game.play.seats.devices import MOUSE, Device
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.requests import (
    ChooseRegular,
    ChooseRunner,
    Ready,
    Rename,
    SeatRequest,
    SetBot,
    SetHandicap,
    Sit,
    Stand,
)
from game.play.seats.seating import Seats
from game.play.seats.words import gifts_words, handicap_words, level_words, seat_facts
from game.rules import Handicap
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.art.runners import Pose, runner_sprite
from game.ui.audio import Sound
from game.ui.drawing.palette import GOLD, MINT, MUTED, NIGHT, PANEL, SEATS, WELL, Colour, mix
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.regular_button import RegularButton
from game.ui.widgets.name_entry import NameEntry
from game.ui.widgets.refusals import refuse_a_fifth
from game.ui.widgets.values import Chooser, Cycler
from game.ui.widgets.widget import RADIUS, Button, Widget

HANDICAPS = tuple(starmap(Handicap, ((0, 0), (2, 0), (4, 0), (6, 0), (0, 1), (0, 2), (4, 2))))
_CHEER_SECONDS = 1.2

Value = TypeVar("Value")


@dataclass(eq=False)
class _RunnerChooser(Chooser[str]):
    """The arrows beside a runner. The panel paints the runner itself, since it moves."""

    def draw(self, pen: Pen, focused: bool) -> None:
        if self.rect.width > self.rect.height:
            self.draw_arrows(pen, focused)
            return
        # Beside a runner so narrow, they would hide it.
        for side, degrees in ((-1, 180), (1, 0)):
            centre = self.rect.centerx + side * pen.px(40), self.rect.bottom - pen.px(30)
            pen.arrow(30, GOLD if focused else MUTED, centre, degrees)


class SeatPanel:
    """One seat of any lobby, with just the controls that its `seats` allow.

    The name's `entry`, or the list of regulars, can take their place.
    """

    def __init__(self, app: App, seats: Seats, seat: int, on_change: Callable[[], None]) -> None:
        self.app, self.seats, self.seat = app, seats, seat
        self.rect = Rect(0, 0, 0, 0)
        self.is_low = False
        """Whether it is one of eight, in two rows."""
        self.entry: NameEntry | None = None
        self.namer: Device | None = None
        self.regulars_page: int | None = None
        """The page of the list of regulars, while that is open."""
        self.calls: Device | None = None
        """The device whose cursor should come to the first control, since the controls have been replaced."""
        self._sitter: Device | None = None
        """The device that has asked for the seat, until it has it."""
        self._named: Device | None = None
        self._on_change = on_change
        self._cheer_left = 0.0
        self._seconds = seat * 0.37

    @property
    def entrant(self) -> Entrant | None:
        seats = self.seats.state.seats
        return seats[self.seat] if self.seat < len(seats) else None

    @property
    def colour(self) -> Colour:
        return SEATS[self.seats.state.place_in_race(self.seat)] if self.entrant else WELL

    def _part(self, left: float, top: float, height: float) -> Rect:
        """A part that reaches to the panel's right margin."""
        metrics = self.app.metrics
        part = metrics.part(self.rect, left, top, 0, height)
        return part.move_to(width=self.rect.right - metrics.px(12 if self.is_low else 20) - part.left)

    @property
    def _body(self) -> Rect:
        """All that lies beneath the name."""
        return self._part(12, 54, 234) if self.is_low else self._part(20, 84, 506)

    @property
    def _stage(self) -> Rect:
        return self.app.metrics.part(self.rect, 12, 88, 136, 200) if self.is_low else self._part(20, 84, 268)

    def _row(self, number: int) -> Rect:
        return self._part(156, 88 + 68 * number, 64) if self.is_low else self._part(20, 366 + 78 * number, 68)

    def _side_by_side(self, row: Rect, buttons: list[Button]) -> list[Button]:
        cells = self.app.metrics.grid(row, max(1, len(buttons)), 1, 6 if self.is_low else 10)
        for button, cell in zip(buttons, cells, strict=False):
            button.rect, button.size = cell, 22 if self.is_low and len(buttons) > 1 else 28
        return buttons

    def widgets(self, device: Device) -> list[Widget]:
        """The controls as `device` works them: the seat is taken, or named, by whoever presses."""
        entrant = self.entrant
        if self.entry:
            self.entry.layout(self._part(12, 12, 276) if self.is_low else self._body, self.app.metrics)
            # A blank holds the cursor's place until the name is done.
            is_own = device == self.namer or self.seat in self.seats.state.held_by(device)
            return [Widget(self._name_place, "")] if is_own else []
        if self.regulars_page is not None:
            return self._regulars(device, self.regulars_page)
        can = partial(self._allows, device)
        levels: dict[str | None, str] = {**{level: level_words(level) for level in LEVELS}, None: _("Nobody")}
        widgets: list[Widget] = []
        if entrant and can(ChooseRunner(entrant.runner, self.seat)):
            runners = {each: each for each in RUNNERS if can(ChooseRunner(each, self.seat))}
            choose = partial(self._ask_for, device, ChooseRunner)
            widgets.append(_RunnerChooser(self._stage, "", runners, entrant.runner, choose))
        if entrant and can(Rename("", self.seat)):
            widgets += self._name_buttons(entrant, device)
        elif can(SetBot(None, self.seat)):
            level = entrant.level if entrant else None
            widgets.append(Cycler(self._row(0), "", levels, level, partial(self._ask_for, device, SetBot)))
        if entrant and can(SetHandicap(entrant.handicap, self.seat)):
            gifts = {gift: self._gift_words(gift) for gift in (*HANDICAPS, entrant.handicap)}
            give = partial(self._ask_for, device, SetHandicap)
            widgets.append(Cycler(self._row(1), "", gifts, entrant.handicap, give))
        return [*widgets, *self._ways(device)]

    def _gift_words(self, gift: Handicap) -> str:
        is_too_long = self.is_low and gift.credits and gift.hand_tokens
        return gifts_words(gift) if is_too_long else handicap_words(gift)

    @property
    def _name_place(self) -> Rect:
        assert self.entrant
        return self._name_buttons(self.entrant, MOUSE)[0].rect

    def _name_buttons(self, entrant: Entrant, device: Device) -> list[Button]:
        row, name = self._row(0), partial(self._open_entry, entrant, device)
        if not self.seats.state.regulars:
            return self._side_by_side(row, [Button(row, _("Change name"), name)])
        regulars = Button(row, _("Regulars"), partial(self.show_regulars, device, 0))
        return self._side_by_side(row, [Button(row, _("Name"), name), regulars])

    def _ways(self, device: Device) -> list[Button]:
        """The buttons that take the seat, say that its guest is ready, and leave it."""
        entrant, row, ways, ask = self.entrant, self._row(2), [], partial(self._ask, device)
        if self.seats.state.is_lobby and self.seats.lacks_room(device, self.seat):
            ways.append(Button(row, _("Play here"), partial(refuse_a_fifth, self.app), colour=WELL))
        elif self._allows(device, Sit(self.seat)):
            ways.append(Button(row, _("Play here"), partial(self.sit, device), colour=MINT))
        if entrant and self.seats.allows(device, ready := Ready(not entrant.says_ready, self.seat)):
            label, colour = (_("I am ready"), GOLD) if ready.is_ready else (_("Not yet"), WELL)
            ways.append(Button(row, label, partial(ask, ready), colour=colour))
        if self._allows(device, Stand(self.seat)):
            ways.append(Button(row, _("Leave"), partial(ask, Stand(self.seat)), colour=WELL))
        return self._side_by_side(row, ways)

    def _regulars(self, device: Device, page: int) -> list[Widget]:
        """The way out comes first, so that a newcomer's second press makes them nobody else."""
        grid, people, show = self.app.metrics.grid, self.seats.state.regulars, self.show_regulars
        top, *rows = grid(self._body, 1, 4 if self.is_low else 7, 6)
        cells = [cell for row in rows for cell in grid(row, 2 if self.is_low else 1, 1, 6)]
        pages = -(-len(people) // len(cells))
        label = _("Cancel") if self.entrant and self.entrant.name else _("Somebody new")
        tools = [Button(top, label, partial(show, device, None), colour=WELL)]
        if pages > 1:
            more = _("More [arrow-right]")
            tools.append(Button(top, more, partial(self._turn_page, page + 1), colour=WELL))
        return [
            *self._side_by_side(top, tools),
            *(
                RegularButton(cell, each.display_name(0), partial(self._become, device, each.name), each)
                for cell, each in zip(cells, people[page % pages * len(cells) :], strict=False)
            ),
        ]

    def _turn_page(self, page: int | None) -> None:
        self.regulars_page = page
        self._on_change()

    def show_regulars(self, device: Device, page: int | None) -> None:
        """Open the list of regulars, or with no `page`, close it."""
        self._named, self.calls = self.entrant.device if self.entrant else None, device
        self._turn_page(page)

    def _become(self, device: Device, name: str) -> None:
        self.seats.request(device, ChooseRegular(name, self.seat))
        self._cheer_left = _CHEER_SECONDS
        self.show_regulars(device, None)

    def _allows(self, device: Device, request: SeatRequest) -> bool:
        return self.seats.state.is_lobby and self.seats.allows(device, request)

    def _ask(self, device: Device, request: SeatRequest) -> None:
        self.seats.request(device, request)
        self._on_change()

    def _ask_for(self, device: Device, request: Callable[[Value, int], SeatRequest], value: Value) -> None:
        self._ask(device, request(value, self.seat))

    def sit(self, device: Device) -> None:
        self.app.audio.play(Sound.JOIN)
        self.app.devices.rumble(device, 0.5, 0.15)
        self._cheer_left, self._sitter = _CHEER_SECONDS, device
        self._ask(device, Sit(self.seat))

    def leave(self, device: Device) -> None:
        self._ask(device, Stand(self.seat))

    def follow(self) -> None:
        """Offer the regulars to a person who has sat down with no name. Close what a leaver has left open."""
        entrant, state = self.entrant, self.seats.state
        is_theirs = self._allows(MOUSE, Rename("", self.seat))
        if entrant and is_theirs and self._sitter and entrant.device == self._sitter:
            if state.regulars and not entrant.name:
                self._named, self.calls, self.regulars_page = self._sitter, self._sitter, 0
            self._sitter = None
        if not (is_theirs and self._is_same_person):
            self.entry = self.namer = self.regulars_page = None
        elif not state.regulars:
            self.regulars_page = None

    @property
    def _is_same_person(self) -> bool:
        return self.entrant is not None and (self.entrant.device == self._named or not self.entrant.is_remote)

    def close_entry(self, name: str) -> None:
        self.entry = self.namer = None
        self.seats.request(MOUSE, ChooseRegular(name, self.seat))  # It does nothing for a new name.
        self._ask(MOUSE, Rename(name, self.seat))

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._cheer_left -= dt

    def paint(self, pen: Pen) -> None:
        entrant, is_low = self.entrant, self.is_low
        pen.board(self.rect, PANEL if entrant else mix(PANEL, NIGHT, 0.5), self.colour)
        title = self._part(60, 5, 48) if is_low else self._part(82, 10, 68)
        if entrant is None:
            pen.outline(self._stage, WELL, RADIUS, 3)
            words = self._part(12, 12, 68) if is_low else self._stage
            pen.write(_("Empty seat"), words, 34, MUTED, floor=22, align="centre")
            return
        place = self.seats.state.place_in_race(self.seat)
        if not (is_low and self.entry):
            mark = pen.part(self.rect, 14, 10, 40, 40) if is_low else pen.part(self.rect, 20, 18, 52, 52)
            pen.blit(icon(f"seat-{place + 1}", mark.width), mark)
            pen.write(
                entrant.display_name(place), title, 32 if is_low else 38, self.colour, floor=20, heavy=True
            )
        if self.entry:
            typing = self.app.devices.typing
            has_keys = typing.field and typing.field.typist == self.namer
            self.entry.draw(pen, typing.composition if has_keys else "")
        elif self.regulars_page is None:
            self._paint_runner(pen, entrant)
            self._paint_facts(pen, entrant)

    @property
    def _ground(self) -> Colour:
        return mix(NIGHT, self.colour, 0.16)

    def _paint_runner(self, pen: Pen, entrant: Entrant) -> None:
        stage = self._stage
        down, radius, size = (72, 56, 132) if self.is_low else (118, 78, 190)
        pen.rounded(stage, self._ground, RADIUS)
        centre = (stage.centerx, stage.top + pen.px(down))
        pen.disc(centre, radius, mix(self._ground, self.colour, 0.3))
        is_here = entrant.device and entrant.presence is Presence.HERE
        pose = Pose.VICTORY if self._cheer_left > 0 else Pose.RUN if is_here else Pose.IDLE
        pen.centred(runner_sprite(entrant.runner, pose, self._seconds, pen.px(size), hat=entrant.hat), centre)
        if self.is_low:
            return
        caption = _(entrant.rival.style) if entrant.rival else runner_name(entrant.runner)
        pen.write(caption, pen.inset(self._part(20, 285, 60), 10, 0), 28, floor=20, align="centre")

    def _paint_facts(self, pen: Pen, entrant: Entrant) -> None:
        facts = seat_facts(entrant, can_sit=self._allows(MOUSE, Sit(self.seat)))
        line, ground = (
            (self._part(16, 52, 34), None) if self.is_low else (self._part(32, 90, 36), self._ground)
        )
        if entrant.rival:
            pen.write(_(entrant.rival.title), line, 24, self.colour, floor=18, heavy=True, outline=ground)
            line.top = line.bottom
        for fact in [" · ".join(facts)] if self.is_low and facts else facts:
            pen.write(fact, line, 22, floor=16, outline=ground)
            line = line.move(0, line.height)
        # What cannot be changed here is only told.
        if entrant.level and not self._allows(MOUSE, SetBot(None, self.seat)):
            pen.write(level_words(entrant.level), self._row(0), 28, MUTED, floor=18, align="centre")
        if not (self.seats.state.is_fixed or self._allows(MOUSE, SetHandicap(entrant.handicap, self.seat))):
            pen.write(self._gift_words(entrant.handicap), self._row(1), 28, MUTED, floor=18, align="centre")

    def _open_entry(self, entrant: Entrant, device: Device) -> None:
        self._named = entrant.device
        self.entry, self.namer = (
            NameEntry(self.app.audio, entrant.name, self.close_entry),
            device,
        )
        self._on_change()
