"""The report's three charts, as figures and words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from game.i18n import _, ngettext
from game.play.words.terms import percent
from game.simulate.report import Choice, Report, RoundStats
from game.ui.scenes.report.badges import LETTERS

_MOST_GAPS = 5


@dataclass(frozen=True)
class Chart:
    title: str
    icon: str
    caption: str
    lines: list[list[float]]
    """Each seat's values, at the start and after each round."""
    notes: list[str]
    """What is written at the end of each line."""
    levels: dict[float, str]
    """The heights that are ruled and labelled."""
    finish: float | None = None
    marked: Mapping[str, Choice] = field(default_factory=dict)
    """The decisions to point at, by their letters."""


def _lines(report: Report, values: Callable[[RoundStats], Iterable[float]]) -> list[list[float]]:
    return [list(line) for line in zip(*map(values, report.stats), strict=True)]


def _round_levels(low: float, high: float) -> dict[float, str]:
    """Round numbers from `low` or below to `high` or above."""
    sizes = (size * 10**power for power in count() for size in (1, 2, 5))
    gap = next(size for size in sizes if high - low <= size * _MOST_GAPS)
    first, last = int(low // gap), int(-(-high // gap))
    return {n * gap: str(n * gap) for n in range(first, max(last, first + 1) + 1)}


def chances(report: Report, marked: Mapping[str, Choice]) -> Chart:
    lines = _lines(report, lambda stats: stats.win_chance)
    notes = [
        _("Won") if seat == report.winner else _("{chance} at best").format(chance=percent(max(line)))
        for seat, line in enumerate(lines)
    ]
    caption = _("The higher the line, the likelier that runner was to win.")
    levels = {quarter / 4: percent(quarter / 4) for quarter in range(5)}
    return Chart(_("Chance to win"), "trophy", caption, lines, notes, levels, marked=marked)


def _progress(report: Report) -> Chart:
    length = report.rounds[0].steps_to_go[0]
    lines = _lines(report, lambda stats: (length - steps for steps in stats.steps_to_go))
    notes = [
        ngettext("{count} step short", "{count} steps short", steps).format(count=steps)
        if steps > 0
        else _("Finished")
        for steps in report.end.steps_to_go
    ]
    levels = _round_levels(min(map(min, lines)), length)
    levels = {level: label for level, label in levels.items() if level < length * 0.9} | {length: "[finish]"}
    return Chart(_("Progress"), "foot", _("Steps run from the start."), lines, notes, levels, length)


def _pools(report: Report) -> Chart:
    lines = _lines(report, lambda stats: stats.dice)
    notes = [ngettext("{count} die", "{count} dice", dice).format(count=dice) for dice in report.end.dice]
    levels = _round_levels(min(map(min, lines)), max(map(max, lines)))
    return Chart(_("Dice owned"), "die", _("How each runner’s pool of dice grew."), lines, notes, levels)


def charts_of(report: Report) -> list[Chart]:
    lettered = dict(zip(LETTERS, report.costliest, strict=False))
    return [chances(report, lettered), _progress(report), _pools(report)]
