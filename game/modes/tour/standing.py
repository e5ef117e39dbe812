"""How far a player has come on the Tours, and the hats that this has won. A hat is only for show."""

from dataclasses import dataclass
from datetime import datetime

from game.i18n import N_, _, ngettext
from game.modes.tour.feats import Feat
from game.modes.tour.stops import FIRST_TOUR, SECOND_TOUR, STOPS, TourStop
from game.records.progress.results import Progress


@dataclass(frozen=True)
class Hat:
    """Won with so many feats, or by winning at a stop. `id` is stored in settings and records."""

    id: str
    name: str
    feats: int = 0
    stop: TourStop | None = None

    @property
    def price(self) -> str:
        if self.stop:
            return _("Win at {race}").format(race=_(self.stop.name))
        return ngettext("{count} feat", "{count} feats", self.feats).format(count=self.feats)


HATS = (
    Hat("party", N_("Party hat"), stop=FIRST_TOUR[0]),
    Hat("propeller", N_("Propeller cap"), 2),
    Hat("cowboy", N_("Cowboy hat"), 5),
    Hat("pirate", N_("Pirate hat"), 9),
    Hat("top", N_("Top hat"), stop=FIRST_TOUR[-1]),
    Hat("viking", N_("Horned helmet"), 14),
    Hat("starry", N_("Starry hat"), 20),
    Hat("crown", N_("Crown"), stop=SECOND_TOUR[-1]),
    Hat("halo", N_("Halo"), sum(len(stop.feats) for stop in STOPS.values())),
)


@dataclass(frozen=True)
class Standing:
    """It is shared by everyone who plays on this computer."""

    progress: Progress

    def without(self, began: datetime) -> "Standing":
        """As it would be but for the race that began then."""
        return Standing(Progress(tuple(each for each in self.progress.results if each.began != began)))

    def has_won(self, stop: TourStop) -> bool:
        return self.progress.has_won(stop.id)

    @property
    def open_stops(self) -> list[TourStop]:
        """The first, and all as far as the one after the furthest win."""
        road = list(STOPS.values())
        furthest = max((number for number, stop in enumerate(road, 1) if self.has_won(stop)), default=0)
        return road[: furthest + 1]

    def feats_at(self, stop: TourStop) -> list[Feat]:
        earned = self.progress.feats_at(stop.id)
        return [feat for feat in stop.feats if feat.id in earned]

    @property
    def feats(self) -> int:
        return sum(len(self.feats_at(stop)) for stop in STOPS.values())

    @property
    def hats(self) -> list[Hat]:
        feats = self.feats
        return [hat for hat in HATS if (self.has_won(hat.stop) if hat.stop else feats >= hat.feats)]
