"""Results in words."""

from datetime import date

from game.i18n import N_, _, ngettext
from game.play.lineup import MAX_NAME_LENGTH, Entrant
from game.play.tour.feats import Feat
from game.play.tour.standing import Standing
from game.play.tour.stops import STOPS, TOURS, Stop, Twist, stop_after
from game.play.words import position_words
from game.records.finishes import Person
from game.records.progress import Progress, Result
from game.records.record import HUMAN

MEDAL_NAMES = {"gold": N_("Gold medal"), "silver": N_("Silver medal"), "bronze": N_("Bronze medal")}


def person_name(person: Person) -> str:
    return Entrant(HUMAN, person.name[:MAX_NAME_LENGTH]).display_name(person.seat)


def tally_words(progress: Progress) -> str:
    races, wins = progress.races, progress.wins
    raced = ngettext("{count} race", "{count} races", races).format(count=races)
    return f"{raced} · " + ngettext("{count} win", "{count} wins", wins).format(count=wins)


def placing_words(position: int, rounds: int) -> str:
    if position == 1:
        return ngettext("won in {count} round", "won in {count} rounds", rounds).format(count=rounds)
    return _("{position} place").format(position=position_words(position))


def result_words(result: Result) -> str:
    return placing_words(result.position, result.rounds)


def tries_words(progress: Progress, day: date, *, with_medals: bool = False) -> list[str]:
    """The first try at a daily race, and the best of any later ones."""
    first, later = progress.first_try(day), progress.best_later_try(day)
    if first:
        medal = f"[medal-{first.medal}] " if with_medals and first.medal else ""
        lines = [medal + _("First try: {result}").format(result=result_words(first))]
    else:
        lines = [_("First try: no result") if day in progress.days_begun else _("No result yet today")]
    if later:
        lines.append(_("Best later try: {result}").format(result=result_words(later)))
    return lines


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
