"""Results in words."""

from game.i18n import N_, _, ngettext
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
