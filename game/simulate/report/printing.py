"""A report for the terminal, and for other programs."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from game.records import Runner
from game.records.encoding import encode, encoder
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
from game.simulate.report.figures import Mistake, Moment, Report

_PLACES = 4
_COLUMN = 20


def _rounded(chances: Iterable[float]) -> list[float]:
    return [round(chance, _PLACES) + 0.0 for chance in chances]


def _mistake_as_json(mistake: Mistake) -> dict[str, object]:
    return {
        "entry": mistake.entry,
        "seat": mistake.seat,
        "round": mistake.round,
        "ask": mistake.ask.id,
        "chosen": encoder(Action)(mistake.chosen),
        "better": encoder(Action)(mistake.better),
        "win_chance": round(mistake.chance, _PLACES),
        "cost": round(mistake.cost, _PLACES),
    }


def as_json(report: Report) -> dict[str, object]:
    return {
        "winner": report.winner,
        "rounds": len(report.rounds),
        "win_chance": [moment.win_chance for moment in report.rounds],
        "steps_to_go": [moment.steps_to_go for moment in report.rounds],
        "dice": [moment.dice for moment in report.rounds],
        "end": vars(report.end),
        "luck": _rounded(report.luck),
        "choices": _rounded(report.choices),
        "costliest": list(map(_mistake_as_json, report.costliest)),
        "unweighed": report.unweighed,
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


def _row(label: object, cells: Iterable[str]) -> str:
    return f"{label:<8}" + "".join(f"{cell:>{_COLUMN}}" for cell in cells)


def _cells(moment: Moment) -> list[str]:
    by_seat = zip(moment.win_chance, moment.steps_to_go, moment.dice, strict=True)
    return [f"{chance:.0%}{steps:6}{dice:5}" for chance, steps, dice in by_seat]


def _player(runner: Runner) -> str:
    """A record's words must not drive the terminal."""
    return "".join(filter(str.isprintable, runner.name or runner.player))[: _COLUMN - 8]


def as_text(report: Report, runners: Sequence[Runner]) -> str:
    lines = [
        _row("", (f"seat {seat} {_player(runner)}" for seat, runner in enumerate(runners))),
        _row("round", ["win to go dice"] * len(runners)),
        *(_row(number, _cells(moment)) for number, moment in enumerate(report.rounds, 1)),
        _row("now" if report.winner is None else "end", _cells(report.end)),
        "",
        "What each added to the chance of winning, summed over the race:",
        _row("luck", (f"{luck:+z.1%}" for luck in report.luck)),
        _row("choices", (f"{choices:+z.1%}" for choices in report.choices)),
        "",
        "The decisions that cost most, by hard's estimate:" + ("" if report.costliest else " none."),
    ]
    for mistake in report.costliest:
        chosen, better = (_action_text(mistake.view, action) for action in (mistake.chosen, mistake.better))
        lines.append(
            f"  round {mistake.round}, seat {mistake.seat}, {mistake.ask.id}:"
            f" {chosen} ({mistake.chance:.1%}); better: {better} ({mistake.better_chance:.1%})"
        )
    if report.unweighed:
        lines.append(f"The race is long, so {report.unweighed} decisions were not weighed.")
    return "\n".join(lines)
