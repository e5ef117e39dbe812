"""Results in words."""

from game.i18n import N_, _, ngettext
from game.play.tour.feats import Feat
from game.play.tour.standing import Standing
from game.play.tour.stops import STOPS, TOURS, Stop, Twist, stop_after
from game.play.words import position_words
from game.records.progress import Result

MEDAL_NAMES = {"gold": N_("Gold medal"), "silver": N_("Silver medal"), "bronze": N_("Bronze medal")}


def result_words(result: Result) -> str:
    if result.won:
        words = ngettext("won in {count} round", "won in {count} rounds", result.rounds)
        return words.format(count=result.rounds)
    return _("{position} place").format(position=position_words(result.position))


def todays_best_words(best: Result | None) -> str:
    if best is None:
        return _("No result yet today")
    return _("Today’s best: {result}").format(result=result_words(best))


def feat_icon(is_earned: bool) -> str:
    return "feat" if is_earned else "feat-open"


def feat_words(feat: Feat, is_earned: bool) -> str:
    return f"[{feat_icon(is_earned)}] {_(feat.words)}"


def twist_words(twist: Twist) -> str:
    return _("[shuffle] Twist: {twist}").format(twist=_(twist.words))


def medal_words(stop: Stop, standing: Standing) -> str:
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
