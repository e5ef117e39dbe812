"""The numbers of the rules, kept as data so that a correction is a small change."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.rules.dice import COINS_ON, DICE, FACES, Die, Face


@dataclass(frozen=True, slots=True)
class Gain:
    """An amount of each thing that a player can be paid."""

    feet: int = 0
    water_feet: int = 0
    coins: int = 0
    credits: int = 0
    fans: int = 0
    hand_tokens: int = 0
    swords: int = 0
    """Swords, which appear only in an offer to double them."""


def pay_of(face: Face) -> Gain:
    """What a face pays by itself. A symbol pays nothing but what its card does."""
    return Gain(feet=int(face is Face.FOOT), coins=COINS_ON[face], credits=int(face is Face.CREDIT))


BOX_SEATS = 4
"""The most that the box seats. The rules for more are this game's own."""

_HAND = Gain(hand_tokens=1)


@dataclass(frozen=True, slots=True)
class Numbers:
    limit: int = 9
    at_risk_from: int = 3
    foot_price: int = 4
    purchases: int = 2
    starting_dice: tuple[Die, ...] = (Die.LIGHT_GREY,) * 7 + (Die.DARK_GREY,) * 2
    box: tuple[int, ...] = (28, 12, 1, 10, 10, 10, 10, 10, 10, 10, 10)
    """How many dice there are of each kind, for up to `BOX_SEATS`."""
    faces: tuple[tuple[Face, ...], ...] = FACES
    fan_track: tuple[Gain, ...] = (
        *(Gain(credits=2), _HAND, Gain(credits=3), _HAND, Gain(credits=3), _HAND, Gain(credits=4)),
        *(_HAND, Gain(credits=4), _HAND, Gain(credits=5), _HAND, Gain(credits=5)),
    )
    starting_credits: int = 0
    sprint: int = 0
    """The purse with which everyone shops before the first round. With none, the race is no sprint."""
    revision: int = 3
    """The revision of the rules that last corrected these, any rule that is not a card's, or a course."""

    def with_starting_dice(self, counts: Mapping[Die, int]) -> "Numbers":
        """With so many starting dice of these kinds, and the other kinds as they were."""
        held = {**Counter(self.starting_dice), **counts}
        return replace(self, starting_dice=tuple(die for die in DICE for _ in range(held.get(die, 0))))

    def next_fan(self, fans: int) -> Gain:
        """What one more fan pays a player who has this many. The last step pays again."""
        return self.fan_track[min(fans, len(self.fan_track) - 1)]

    def box_for(self, seats: int) -> list[int]:
        """How many dice there are of each kind, which is never fewer than the seats start with.

        Each seat past the box's brings a share, rounded down.
        """
        extra = max(0, seats - BOX_SEATS)
        return [
            max(count + count // BOX_SEATS * extra, self.starting_dice.count(die) * seats)
            for die, count in zip(Die, self.box, strict=True)
        ]

    def supply_for(self, seats: int) -> list[int]:
        """The dice of each kind that nobody holds as a race begins."""
        held = (*self.starting_dice * seats, Die.START)
        return [count - held.count(die) for die, count in zip(Die, self.box_for(seats), strict=True)]
