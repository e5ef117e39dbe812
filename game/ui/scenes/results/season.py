"""The podium of a Season's race. It leads on to the Season, and offers no second try."""

from collections.abc import Sequence
from functools import partial

from game.errors import InputError
from game.i18n import _, ngettext
from game.modes.season.perks import WARES
from game.modes.season.planning import race_number
from game.modes.season.run import Finish, Season, Stage
from game.modes.season.saving import note_race
from game.play.seats.entrant import Entrant
from game.play.words.perks import perk_name
from game.play.words.terms import position_words
from game.records import Record
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.scenes.results.outcome import Plaque
from game.ui.scenes.results.scene import ResultsScene
from game.ui.widgets.widget import Entry, Widget


class SeasonResultsScene(ResultsScene):
    has_a_code = False

    def __init__(self, app: App, record: Record, entrants: Sequence[Entrant]) -> None:
        super().__init__(app, record, entrants)
        self._season: Season | None = None
        self._is_unsaved = False
        try:
            self._season = note_race(record)
        except InputError as error:
            self._is_unsaved = True
            app.warn(error)
        if self._finish and self._finish.cost_a_life:
            app.audio.play(Sound.LIFE_LOST)

    @property
    def _finish(self) -> Finish | None:
        """What the Season made of this race, if it is the last that it has run."""
        finishes = self._season.finishes if self._season else ()
        return finishes[-1] if len(finishes) == race_number(self.record.tags) != 0 else None

    def plaque(self) -> Plaque | None:
        season, finish = self._season, self._finish
        if self._is_unsaved:
            return Plaque("risk", _("Not saved yet"), _("The Season takes this result once it can be saved."))
        if not (season and finish):
            return Plaque("season", _("Not counted"), _("No Season here waits for this race."))
        title = _("{position} place").format(position=position_words(finish.position))
        if season.stage is Stage.WON:
            return Plaque("season", title, _("You have won the Season!"))
        prize = _("You get {count}[prize] of prize money.").format(count=finish.prize)
        if not finish.cost_a_life:
            perk = season.prize_perk and perk_name(WARES[season.prize_perk].perk)
            won = _("[perk] {perk} is free in the shop.").format(perk=perk) if perk else ""
            return Plaque("prize", title, prize, won)
        if not season.lives:
            return Plaque("life-lost", title, _("That cost your last life."))
        left = ngettext(
            "That cost a life. {count} is left.", "That cost a life. {count} are left.", season.lives
        )
        return Plaque("life-lost", title, left.format(count=season.lives), prize)

    def _ways_on(self) -> list[Entry]:
        return [(_("Continue"), "season", self._go_on)] if self._season or self._is_unsaved else []

    def _go_on(self) -> None:
        flow = self.app.flow
        if season := flow.with_seasons(partial(note_race, self.record)):
            flow.go_on_with(season)

    def _signposts(self) -> list[Widget]:
        return []

    def _ways_back_in(self) -> list[Widget]:
        """None, since the Season's next race begins with its player in the seat."""
        return []
