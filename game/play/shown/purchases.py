"""The dice that a runner gained, and what they paid back. Dice of a kind are alike, so they are summed."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

from game.play.shown.deeds import Deeds, Round, deeds_of
from game.play.shown.state import summed
from game.records import Record
from game.rules import Die, Gain, events
from game.rules.numbers import pay_of


class Purchase(NamedTuple):
    round: int
    """0 for a sprint's shopping."""
    price: int
    """0 for a die that a space or a card gave."""


@dataclass(frozen=True)
class Investment:
    """One kind of die, in one runner's race."""

    die: Die
    purchases: tuple[Purchase, ...]
    payouts: tuple[Gain, ...]
    """What its faces and its card paid in each round. A step that the card gave counts as a foot."""
    acted: tuple[int, ...]
    """The rounds in which its card did anything."""

    @property
    def spent(self) -> int:
        return sum(purchase.price for purchase in self.purchases)

    @property
    def paid(self) -> Gain:
        return summed(self.payouts)

    def to_json(self) -> dict[str, object]:
        return {
            "die": self.die.id,
            "gained": [purchase._asdict() for purchase in self.purchases],
            "paid": amounts(self.paid),
            "paid_by_round": list(map(amounts, self.payouts)),
            "acted": self.acted,
        }


def winners_dice(record: Record) -> list[Investment]:
    """Empty while the race is not over."""
    return [] if record.winner is None else investments_of(deeds_of(record)[record.winner])


def investments_of(deeds: Deeds) -> list[Investment]:
    """Each kind that the runner gained, in the order in which it first did."""
    purchases: dict[Die, list[Purchase]] = {}
    by_round = [deeds.sprint_dice, *(each.every(events.DieGained) for each in deeds.rounds)]
    for number, gains in enumerate(by_round):
        for event in gains:
            purchases.setdefault(event.die, []).append(Purchase(number, event.coins + event.credits))
    return [
        Investment(
            die,
            tuple(its_purchases),
            tuple(_payout(each, die) for each in deeds.rounds),
            tuple(each.number for each in deeds.rounds if _has_acted(each, die)),
        )
        for die, its_purchases in purchases.items()
    ]


def amounts(gain: Gain) -> dict[str, int]:
    return {name: amount for name, amount in asdict(gain).items() if amount}


def _payout(this_round: Round, die: Die) -> Gain:
    by_faces = [pay_of(piece.face) for piece in this_round.counted if piece.die is die]
    steps = sum(len(event.route) for event in this_round.every(events.Moved) if event.card is die)
    by_card = [event.gain for event in this_round.every(events.Gained) if event.card is die]
    return summed([*by_faces, Gain(feet=steps), *by_card])


def _has_acted(this_round: Round, die: Die) -> bool:
    return any(getattr(event, "card", None) is die for event in this_round.happened.values())
