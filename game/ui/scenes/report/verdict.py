"""The race in one sentence: whether the dice or the choices made the difference."""

from collections.abc import Sequence

from game.i18n import _
from game.play.words import seat_mark
from game.simulate.report import Report

NOTICEABLE = 0.01
"""The least gain or loss of winning chance, in an average round, that is worth a word."""


def each_round(report: Report, totals: Sequence[float]) -> list[float]:
    """A whole race's sums can pass 100%, which would mean nothing to a reader."""
    return [total / len(report.rounds) for total in totals]


def verdict(report: Report, names: Sequence[str], people: Sequence[int]) -> str:
    """The winner is set against the best-placed person who lost, or else against the runner-up."""
    winner = report.winner
    assert winner is not None
    losers = [seat for seat in range(len(names)) if seat != winner]
    rival = min(losers, key=lambda seat: (seat not in people, report.end.steps_to_go[seat]))
    luck, choices = each_round(report, report.luck), each_round(report, report.choices)
    sentence = _sentence(luck[winner] - luck[rival], choices[winner] - choices[rival])
    # Bots of one kind share a name.
    known_as = [
        f"{seat_mark(seat)}{name}" if names.count(name) > 1 else name for seat, name in enumerate(names)
    ]
    return sentence.format(winner=known_as[winner], rival=known_as[rival])


def _sentence(luckier: float, wiser: float) -> str:
    if luckier >= NOTICEABLE:
        if wiser > 2 * luckier:
            return _("{winner} beat {rival} by better choices, and a little by luck.")
        if wiser >= NOTICEABLE and luckier > 2 * wiser:
            return _("{winner} beat {rival} by kinder dice, and a little by better choices.")
        if wiser >= NOTICEABLE:
            return _("{winner} beat {rival} with both better choices and kinder dice.")
        if wiser <= -NOTICEABLE:
            return _("{rival} made better choices, but the dice carried {winner} home.")
        return _("{winner} and {rival} chose about equally well, and the dice decided it.")
    if max(abs(luckier), abs(wiser)) < NOTICEABLE:
        return _("{winner} beat {rival}, with little between them in luck or choices.")
    if wiser < NOTICEABLE:
        return _("{winner} beat {rival}, though neither the dice nor the choices show why.")
    if luckier <= -NOTICEABLE:
        return _("{rival} had kinder dice, but {winner} won by better choices.")
    return _("The dice were even-handed: {winner} beat {rival} by better choices.")
