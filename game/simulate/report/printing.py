"""A report for the terminal, and for other programs."""

from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from game.estimates import estimate
from game.names import characters, printable
from game.records import Participant
from game.records.format.encoding import encode, encoder
from game.rules import (
    Accept,
    Action,
    Buy,
    GiveTo,
    MoveTo,
    Pass,
    Pick,
    Push,
    Show,
    Take,
    TakeReward,
    Use,
    View,
)
from game.rules.numbers import BOX_SEATS
from game.simulate.report.figures import (
    Account,
    Cause,
    Choice,
    GoodMove,
    Mistake,
    Report,
    Review,
    RoundStats,
    explain,
)

_PLACES = 4
_COLUMN, _LABEL = 20, 16

_Row = tuple[object, Sequence[str]]
"""A label, and a cell for each seat."""
_CHANGES = ("own_luck", "rivals_luck", "own_choices", "rivals_choices", "unexplained")


def _rounded(chances: Iterable[float]) -> list[float]:
    return [round(chance, _PLACES) + 0.0 for chance in chances]


def _choice_as_json(choice: Choice) -> dict[str, object]:
    return {
        "entry": choice.entry,
        "seat": choice.seat,
        "round": choice.round,
        "ask": choice.ask.id,
        "chosen": encoder(Action)(choice.chosen),
    }


def _mistake_as_json(mistake: Mistake) -> dict[str, object]:
    return _choice_as_json(mistake) | {
        "better": encoder(Action)(mistake.better),
        "win_chance": round(mistake.chance, _PLACES),
        "cost": round(mistake.cost, _PLACES),
    }


def _good_move_as_json(move: GoodMove) -> dict[str, object]:
    return _choice_as_json(move) | {
        "obvious": encoder(Action)(move.obvious),
        "win_chance": round(move.chance, _PLACES),
        "gain": round(move.gain, _PLACES),
    }


def _review_as_json(review: Review) -> dict[str, object]:
    return {
        "seat": review.seat,
        "best": review.best and _good_move_as_json(review.best),
        "worst": review.worst and _mistake_as_json(review.worst),
    }


def _account_as_json(account: Account) -> dict[str, float]:
    start, changes, end = account.in_whole(10**_PLACES)
    names = "start", *_CHANGES, "end"
    return {name: parts / 10**_PLACES for name, parts in zip(names, (start, *changes, end), strict=True)}


def as_json(report: Report) -> dict[str, object]:
    explanation = explain(report)
    return {
        "winner": report.winner,
        "rounds": len(report.rounds),
        "win_chance": [stats.win_chance for stats in report.rounds],
        "steps_to_go": [stats.steps_to_go for stats in report.rounds],
        "dice": [stats.dice for stats in report.rounds],
        "end": vars(report.end),
        "luck": _rounded(account.own_luck for account in report.accounts),
        "choices": _rounded(account.own_choices for account in report.accounts),
        "account": list(map(_account_as_json, report.accounts)),
        "verdict": explanation and {"cause": explanation.cause.value, "round": explanation.round},
        "costliest": list(map(_mistake_as_json, report.costliest)),
        "unweighed": report.unweighed,
        "reviews": list(map(_review_as_json, report.reviews)),
        "mostly_unexplained": [account.is_mostly_unexplained for account in report.accounts],
    }


def _action_text(view: View, action: Action) -> str:
    track = view.setup.track
    match action:
        case Pick(pieces):
            return f"pick {' '.join(piece.die.id for piece in sorted(pieces)) or 'none'}"
        case Use(piece):
            return f"use {piece.die.id}"
        case Show(die, face):
            return f"show {face.id} on {die.id}"
        case Buy(die) | Take(die):
            return f"{type(action).__name__.lower()} {die.id}"
        case MoveTo(place):
            steps = track.steps_to_go(view.me.place) - track.steps_to_go(place)
            return f"move {steps:+d} to space {place.space}"
        case TakeReward(place):
            return f"take the reward of space {place.space}"
        case Accept(gain):
            return "accept " + ", ".join(f"{amount} {name}" for name, amount in encode(gain).items())
        case GiveTo(rival):
            return f"give to seat {rival}"
        case Push():
            return "push"
        case Pass():
            return "pass"
        case _:
            assert_never(action)


def _table(rows: Sequence[_Row]) -> list[str]:
    """A column for each seat. Those past the fourth go beneath, or a terminal would wrap each line."""
    lines = []
    for first in range(0, len(rows[0][1]), BOX_SEATS):
        lines += [""] * bool(first)
        for label, cells in rows:
            columns = (f"{cell:>{_COLUMN}}" for cell in cells[first : first + BOX_SEATS])
            lines.append(f"{label:<{_LABEL}}{''.join(columns)}")
    return lines


def _cells(stats: RoundStats, written: Callable[[float], str] = estimate) -> list[str]:
    by_seat = zip(stats.win_chance, stats.steps_to_go, stats.dice, strict=True)
    return [f"{written(chance)}{steps:6}{dice:5}" for chance, steps, dice in by_seat]


def _player(participant: Participant) -> str:
    """A runner's name, without the control characters that would drive the terminal."""
    return "".join(characters(printable(participant.name or participant.player))[: _COLUMN - 8])


def _account_rows(accounts: Iterable[Account]) -> list[_Row]:
    columns = [
        [f"{start}%", *(f"{change:+d}" if change else "0" for change in changes), f"{end}%"]
        for start, changes, end in (account.in_whole(100) for account in accounts)
    ]
    names = "start", *(name.replace("_", " ").replace("rivals", "rivals'") for name in _CHANGES), "end"
    return [(name, cells) for name, *cells in zip(names, *columns, strict=True)]


def _cause_text(cause: Cause) -> str:
    match cause:
        case Cause.DICE:
            return "by the dice"
        case Cause.DICE_DESPITE_CHOICES:
            return "by the dice, against better choices"
        case Cause.CHOICES:
            return "by better choices"
        case Cause.CHOICES_DESPITE_DICE:
            return "by better choices, against the dice"
        case Cause.BOTH:
            return "by both the dice and better choices"
        case Cause.TOO_CLOSE:
            return "a race that is too close to call between dice and choices"
        case _:
            assert_never(cause)


def _verdict_lines(report: Report) -> list[str]:
    if not (found := explain(report)):
        return []
    return ["", f"Seat {report.winner} won {_cause_text(found.cause)}. It turned in round {found.round}."]


def _unexplained_lines(accounts: Iterable[Account]) -> list[str]:
    return [
        f"Seat {seat}'s account leaves more unexplained than it explains, so do not lean on it."
        for seat, account in enumerate(accounts)
        if account.is_mostly_unexplained
    ]


def _choice_text(choice: Mistake | GoodMove) -> str:
    if isinstance(choice, Mistake):
        label, other, chance = "better:", choice.better, choice.better_chance
    else:
        label, other, chance = "instead of", choice.obvious, choice.obvious_chance
    return (
        f"round {choice.round}, seat {choice.seat}, {choice.ask.id}:"
        f" {_action_text(choice.view, choice.chosen)} ({estimate(choice.chance, 1)});"
        f" {label} {_action_text(choice.view, other)} ({estimate(chance, 1)})"
    )


def _review_lines(reviews: Iterable[Review]) -> list[str]:
    lines = [
        f"  {label:7}{_choice_text(choice)}"
        for review in reviews
        for label, choice in (("best", review.best), ("worst", review.worst))
        if choice
    ]
    return ["", "The best and worst moves, by master's estimate:", *lines] if lines else []


def as_text(report: Report, runners: Sequence[Participant]) -> str:
    heading: _Row = "", [f"seat {seat} {_player(participant)}" for seat, participant in enumerate(runners)]
    rounds: list[_Row] = [
        heading,
        ("round", ["win to go dice"] * len(runners)),
        *((number, _cells(stats)) for number, stats in enumerate(report.rounds, 1)),
        ("now", _cells(report.end))
        if report.winner is None
        else ("end", _cells(report.end, "{:.0%}".format)),
    ]
    lines = [
        *_table(rounds),
        "",
        "From the first chance of winning to the last, in points:",
        *_table([heading] * (len(runners) > BOX_SEATS) + _account_rows(report.accounts)),
        *_unexplained_lines(report.accounts),
        *_verdict_lines(report),
        *_review_lines(report.reviews),
        "",
        "The decisions that cost most, by master's estimate:" + ("" if report.costliest else " none."),
        *(f"  {_choice_text(mistake)}" for mistake in report.costliest),
    ]
    if report.unweighed:
        lines.append(
            f"The race is long, so choices are scaled from a sample that leaves out {report.unweighed}."
        )
    return "\n".join(lines)
