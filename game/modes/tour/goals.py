"""What a player could go for next on the Tours."""

from dataclasses import dataclass

from game.i18n import _, ngettext
from game.modes.tour.standing import HATS, Hat, Standing
from game.modes.tour.stops import TourStop


@dataclass(frozen=True)
class Goal:
    """An open stop, and a hat that one race there could win: with so many `feats`, or with none by a win."""

    stop: TourStop
    hat: Hat | None = None
    feats: int = 0

    @property
    def prize(self) -> str:
        if not self.hat:
            return _("Your next stop")
        if not self.feats:
            return _("Win for a hat")
        return ngettext("{count} feat to a hat", "{count} feats to a hat", self.feats).format(
            count=self.feats
        )


def next_goal(standing: Standing) -> Goal | None:
    """A hat that the next stop's win brings, else one that a stop's feats do, else the next stop."""
    stops, unearned = standing.open_stops, [hat for hat in HATS if hat not in standing.hats]
    if hat := next((hat for hat in unearned if hat.stop in stops), None):
        assert hat.stop
        return Goal(hat.stop, hat)
    if hat := next((hat for hat in unearned if not hat.stop), None):
        short = hat.feats - standing.feats
        for stop in reversed(stops):
            if len(stop.feats) - len(standing.feats_at(stop)) >= short:
                return Goal(stop, hat, short)
    return None if standing.has_won(stops[-1]) else Goal(stops[-1])
