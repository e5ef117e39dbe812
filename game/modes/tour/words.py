"""A stop's feats, twist and medal in words."""

from game.i18n import _
from game.modes.tour.feats import Feat
from game.modes.tour.standing import Standing
from game.modes.tour.stops import STOPS, TOURS, TourStop, Twist, stop_after
from game.modes.words import result_words
from game.play.words.house_rules import differences


def feat_icon(is_earned: bool) -> str:
    return "feat" if is_earned else "feat-open"


def feat_words(feat: Feat, is_earned: bool) -> str:
    return f"[{feat_icon(is_earned)}] {_(feat.words)}"


def twist_words(twist: Twist) -> str:
    return _("[shuffle] Twist: {twist}").format(twist=" ".join(differences(twist.numbers)))


def medal_words(stop: TourStop, standing: Standing) -> str:
    """The best result at a stop, or else what is to be done there."""
    if stop not in standing.open_stops:
        before = next(each for each in STOPS.values() if stop_after(each) is stop)
        return _("[lock] Win at {race} to open this one.").format(race=_(before.name))
    if best := standing.progress.best_at(stop.id):
        mark = f"[medal-{best.medal}] " if best.medal else ""
        return mark + _("Your best: {result}").format(result=result_words(best))
    if any(stop is tour[-1] for tour in TOURS):
        return _("[trophy] Win to complete the Tour.")
    return _("[medal-gold] A win opens the next race.")
