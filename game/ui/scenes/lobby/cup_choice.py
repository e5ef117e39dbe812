"""One race, or a cup: the lobby's button, and the panel that it opens. The settings keep the choice."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.i18n import _
from game.modes.cup.listing import choices_to_list, listed_choices, listed_name
from game.modes.cup.planning import as_first_of_a_cup
from game.modes.cup.standings import CUP_LENGTHS
from game.modes.cup.words import head_start_rule, length_words, points_rule, tie_rule
from game.modes.custom.choice import RaceChoice
from game.modes.custom.preview import preview_of, race_title
from game.modes.custom.shelf import is_same
from game.modes.custom.unsaved import set_aside
from game.play.plan import RacePlan
from game.play.seats.seating import Preview
from game.rules import Setup
from game.rules.numbers import BOX_SEATS
from game.ui.app import App
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.choosing import under_bans
from game.ui.settings import ONE_RACE, Settings
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.values import Chooser, Toggle
from game.ui.widgets.widget import Button, Widget

_USUAL_LENGTH = 3
_LOBBYS_RACE = ""


def cup_button(app: App, rect: Rect, choice: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> Button:
    """The lobby's `choice` is a cup's first race, and `on_choose` takes another."""
    length = app.settings.cup_length
    label, colour = (_("Make it a cup"), CREAM) if length == ONE_RACE else (length_words(length), MINT)
    press = partial(app.flow.cup_choice, choice, on_choose)
    return Button(rect, label, press, colour=colour, size=32, icon="trophy", centred=True)


def _later_keys(settings: Settings, length: int) -> list[str]:
    """The list, unless a version that knows none has since changed the cup's length."""
    return settings.cup_list if len(settings.cup_list) == length - 1 else []


def lobby_preview(settings: Settings, setup: Setup, length: int) -> Preview:
    """What the table is told of a race, which is the first of a cup of this `length`, or with 0, of none."""
    return preview_of(setup, length, [listed_name(key) for key in _later_keys(settings, length)])


def with_cup(app: App, plan: RacePlan, choice: RaceChoice, length: int) -> RacePlan:
    """The plan of the lobby's `choice`, in any cup. Raises `InputError`."""
    if not length:
        return plan
    later = listed_choices(_later_keys(app.settings, length), choice)
    listed = [under_bans(app, each) for each in (choice, *later)] if later else []
    bans = under_bans(app, choice).bans
    return as_first_of_a_cup(plan, length, head_starts=app.settings.cup_head_starts, bans=bans, listed=listed)


class _RaceChooser(Chooser[str]):
    def write_value(self, pen: Pen, value: str, rect: Rect, size: int = 32) -> None:
        pen.label(pen.shorten(value, rect, 22), rect, size, floor=22)


class CupChoiceScene(MenuScene):
    overlay = True

    def __init__(self, app: App, choice: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        super().__init__(app)
        settings, self._choices, self._on_choose = app.settings, choices_to_list(choice), on_choose
        if settings.cup_length == ONE_RACE:
            settings.cup_length = _USUAL_LENGTH
        self._titles = {key: race_title(each.setup_id, each.name) for key, each in self._choices.items()}
        same = (
            key for key, each in self._choices.items() if each.name == choice.name and is_same(each, choice)
        )
        self._lobbys_choice, self._first = choice, next(same, _LOBBYS_RACE)
        self._lobbys_key, self._is_listed = self._first, bool(settings.cup_list)
        later = [key for key in settings.cup_list if key in self._choices]
        unlisted = [key for key in self._choices if key not in (self._first, *later)]
        self._later = later + unlisted
        """Enough for the longest cup, so that a shorter one forgets nothing while the panel is open."""

    def build(self) -> list[Widget]:
        settings, self._board = self.app.settings, self.metrics.rect(110, 110, 1700, 870)
        part = partial(self.metrics.part, self._board)
        settings.cup_list = self._later[: settings.cup_length - 1] if self._is_listed else []
        lengths = {ONE_RACE: _("One race")} | {length: length_words(length) for length in CUP_LENGTHS}
        orders = {False: _("The last-placed picks"), True: _("From my list")}
        help_them = partial(setattr, settings, "cup_head_starts")
        helping = _("Head start for those behind")
        return [
            Chooser(part(50, 126, 860, 80), _("Length"), lengths, settings.cup_length, self._set_length),
            Chooser(part(50, 218, 860, 80), _("The next race"), orders, self._is_listed, self._set_listed),
            Toggle(part(50, 310, 860, 80), helping, settings.cup_head_starts, help_them),
            *self._list(),
            Button(part(1030, 754, 620, 86), _("Done"), self.back, colour=GOLD),
        ]

    def _list(self) -> list[Widget]:
        later, part = self.app.settings.cup_list, partial(self.metrics.part, self._board)
        own = {} if self._lobbys_key else {_LOBBYS_RACE: _("The lobby’s race")}
        rows = [(own | self._titles, self._first), *((self._titles, key) for key in later)] if later else []
        return [
            _RaceChooser(part(1030, 126 + 88 * at, 620, 80), "", titles, key, partial(self._set_race, at))
            for at, (titles, key) in enumerate(rows)
        ]

    def _set_length(self, length: int) -> None:
        self.app.settings.cup_length = length
        self.layout()

    def _set_listed(self, is_listed: bool) -> None:
        self._is_listed = is_listed
        self.layout()

    def _set_race(self, place: int, key: str) -> None:
        if place:
            self._later[place - 1] = key
        else:
            self._first = key
        self.layout()

    def back(self) -> None:
        super().back()
        if self.app.settings.cup_list and self._first != self._lobbys_key:
            set_aside(self._lobbys_choice, first := self._choices[self._first], self.app.settings.bans)
            self._on_choose(first)

    def paint(self, pen: Pen) -> None:
        part, later = partial(pen.part, self._board), self.app.settings.cup_list
        pen.raised_board(self._board)
        pen.label(_("[trophy] A cup"), part(50, 24, 1600, 90), 54, GOLD)
        seats = max(BOX_SEATS, len(self.app.session.seats.state.entrants))
        rules = [_("The same runners race several times."), points_rule(seats), tie_rule()]
        pen.write("\n".join(rules), part(70, 540, 820, 280), 30, MUTED, floor=20)
        pen.write(head_start_rule(seats), part(70, 398, 820, 110), 30, MUTED, floor=20)
        for at in range(len(later) + bool(later)):
            pen.label(str(at + 1), part(960, 126 + 88 * at, 60, 80), 40, GOLD)
        if not later:
            words = _(
                "The cup starts with the race that you choose. Whoever is last in the cup then picks the next"
                " from three, which have the first race’s house rules and none of your banned cards.\n\n"
                "Or put saved set-ups and published races in a list of your own."
            )
            pen.write(words, part(1030, 126, 620, 600), 30, MUTED, floor=20, valign="top")
