"""A race between bots that are made to buy a card and bots that may not, with the same luck for both."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game.bots.learned.planned import Abstainer, Planned
from game.bots.learned.players import LearnedBot, QuickBot
from game.bots.learned.probe import Probe
from game.bots.learned.traits import traits_of
from game.rules import Die, Face, Piece, Race, Setup
from game.rules.dice import COINS_ON, DICE
from game.rules.piece import Outcomes
from game.rules.state import Table
from game.rules.stream import Stream, fair_sides
from game.simulate.series import collecting_seldom, play_out

_DICE_BOUGHT = 2
_SIDES = (0.5, -0.5, 0.5, -0.5)
"""What each seat counts for: two buyers, and after each the abstainer that shares its dice."""
_MOST_ROUNDS = 30
_ROOM = 12
"""The dice of a kind in one toss that have a side to themselves. Any more share with the next kind."""
_WEIGHING = 6
"""About how many plain actions take as long as a decision that a bot weighs."""
_PAYS = 4
_FacePays = list[list[tuple[float, ...]]]


class Duel(NamedTuple):
    price: int
    lead: float
    """The steps by which the buyers were ahead at the end."""
    bought: float
    """The dice of the card that each buyer bought."""
    luck: tuple[float, ...]
    """How the buyers' dice fell against the others', in numbers that average zero however they play."""
    work: int


def play_counting_work(race: Race, bots: Sequence[LearnedBot], most_rounds: int) -> int:
    """Play the race out, and give its work in plain actions. A count, unlike a clock, repeats."""
    return play_out(race, bots, most_rounds) + _WEIGHING * sum(bot.weighed for bot in bots)


class _Buyer(Planned, QuickBot):
    planned_part = 1 / 2  # In a third of the course, a dear die is seldom within reach.


@lru_cache(maxsize=32)
def _face_pays(setup: Setup) -> _FacePays:
    """For each kind of die and face: its feet, money, hits and symbols, less the mean of the die's sides."""
    traits, found = traits_of(setup), []
    for die, sides in zip(DICE, setup.numbers.faces, strict=True):
        plain = [(face is Face.FOOT, COINS_ON[face] + (face is Face.CREDIT), bool(face), 0) for face in Face]
        symbols = max(1, sum(face >= Face.SYMBOL for face in sides))
        feet = float(traits["feet"][die] - traits["plain feet"][die]) / symbols
        money = float(traits["money"][die] - 2 * traits["plain coins"][die]) / symbols
        pays = [*plain[: Face.SYMBOL], *[(feet, money, 1, 1)] * 2]
        means = [sum(pays[face][n] for face in sides) / len(sides) for n in range(_PAYS)]
        found.append([tuple(one - mean for one, mean in zip(pay, means, strict=True)) for pay in pays])
    return found


class _TwinStream(Stream):
    """Rolls that go by the round, the toss and the kind of die, so that unlike pools share their luck."""

    def __init__(self, key: str, table: Table, seat: int) -> None:
        super().__init__(key)
        self._table, self._seat, self._round = table, seat, 0
        self._pays = _face_pays(table.setup)
        self.faces: list[tuple[float, ...]] = [(0.0,) * _PAYS]
        self.busts: list[tuple[float, ...]] = [(0.0,) * _PAYS]

    def toss(self, pieces: Sequence[Piece], outcomes: Outcomes) -> list[Piece]:
        table = self._table
        self.tosses = self.tosses + 1 if self._round == table.round else 1
        self._round = table.round
        sides = fair_sides(f"{self.key}:{table.round}:{self.tosses}", _ROOM * len(DICE) + len(pieces))
        taken, results, risk = -1, [], 1.0
        for piece in pieces:
            taken = max(taken + 1, piece.die * _ROOM)
            results.append(outcomes[piece][sides[taken]])
            risk *= table.setup.blanks[piece.die] / 6
        self.faces += [self._pays[piece.die][piece.face] for piece in results]
        me = table.players[self._seat]
        if me.at_risk and not me.shielded:
            surprise = all(not piece.face for piece in results) - risk
            pay, symbols = Probe(table, self._seat).run_phase(me.active), sum(p.is_symbol for p in me.active)
            stake = (1, pay.feet + pay.water_feet, pay.coins + pay.credits, symbols)
            self.busts.append(tuple(surprise * part for part in stake))
        return results

    def luck(self) -> list[float]:
        return [sum(column) for rows in (self.faces, self.busts) for column in zip(*rows, strict=True)]


class _TwinRace(Race):
    def _attach(self, table: Table, streams: list[Stream], quiet: bool) -> None:
        self.twins = [_TwinStream(streams[seat // 2].key, table, seat) for seat in range(len(streams))]
        super()._attach(table, list(self.twins), quiet)


@lru_cache(maxsize=32)  # The bots keep what they know of a set-up for as long as it is the same object.
def _priced(setup: Setup, colour: Die, price: int) -> Setup:
    cards = (replace(card, price=price) if card.die is colour else card for card in setup.cards)
    return replace(setup, cards=tuple(cards))


@collecting_seldom()
def duel(setup: Setup, colour: Die, price: int, seed: int, start_seat: int) -> Duel:
    setup = _priced(setup, colour, price)
    plan = {colour: setup.numbers.starting_dice.count(colour) + _DICE_BOUGHT}
    race = _TwinRace(setup, len(_SIDES), seed, start_seat=start_seat, quiet=True)
    bots = [_Buyer(plan) if side > 0 else Abstainer(colour) for side in _SIDES]
    work = play_counting_work(race, bots, _MOST_ROUNDS)
    seats = [
        (-setup.track.steps_to_go(player.place), *stream.luck())
        for player, stream in zip(race.table.players, race.twins, strict=True)
    ]
    lead, *luck = (sum(map(mul, _SIDES, column)) for column in zip(*seats, strict=True))
    return Duel(price, lead, race.table.bought[colour] / 2, tuple(luck), work)
