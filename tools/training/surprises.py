"""How a round's dice fell against how they should have, in numbers that average zero whatever is played.

The learner prices them and takes them out of each result, which leaves far less noise to average away.
"""

from typing import Any

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.probe import Probe
from game.bots.learned.traits import PAY_TRAITS, Traits
from game.rules import PUSH, Action, Face, Race
from game.rules.dice import COINS_ON, DICE
from game.rules.events import Event, Rolled

_BUST = 5
_MOMENTS = 3
"""A miss is rolled again, so a face matters least in a first roll, more in a safe one, and most at risk."""


class WatchedRace(Race):
    """Counts each seat's faces and busts until they are taken."""

    def _attach(self, *arguments: Any) -> None:
        super()._attach(*arguments)
        seats = len(self.table.players)
        self._faces = [[0] * (_MOMENTS * len(DICE) * len(Face)) for _ in range(seats)]
        self._busts = np.zeros((seats, _BUST))

    def apply(self, seat: int, action: Action) -> list[Event]:
        player = self.table.players[seat]
        could_bust = action is PUSH and player.at_risk and not player.shielded
        stake = self._stake(seat) if could_bust else None
        moment = 2 if player.at_risk else int(bool(player.active))
        events = super().apply(seat, action)
        for event in events:
            if type(event) is Rolled:
                counts, kinds = self._faces[event.seat], len(Face)
                for piece in event.results:
                    counts[(moment * len(DICE) + piece.die) * kinds + piece.face] += 1
                if event.could_bust and stake is not None:
                    self._busts[seat] += self._bust_surprise(event) * stake
        return events

    def _stake(self, seat: int) -> Floats:
        player, cards = self.table.players[seat], self.table.setup.card_of
        symbols = [cards[piece.die] for piece in player.active if piece.is_symbol and not piece.used]
        if any(card.rescue for card in symbols):
            return np.array([0, 0, 0, 0, 1])
        payout = Probe(self.table, seat).run_phase(player.active)
        feet, money = payout.feet + payout.water_feet, payout.coins + payout.credits
        return np.array([1, feet / 2, money / 4, len(symbols) / 2, 0])

    def _bust_surprise(self, roll: Rolled) -> float:
        blanks, risk = self.table.setup.blanks, 1.0
        for piece in roll.results:
            risk *= blanks[piece.die] / 6
        return all(not piece.face for piece in roll.results) - risk

    def take_counts(self, seat: int) -> Floats:
        counts = np.concatenate((self._faces[seat], self._busts[seat]))
        self._faces[seat], self._busts[seat] = [0] * len(self._faces[seat]), 0
        return counts


def surprises(counts: Floats, faces: tuple[tuple[Face, ...], ...], traits: Traits) -> Floats:
    """For each row of counts: plain feet, coins and hits; the busts, by what was at stake; the symbols."""
    odds = np.array([[sides.count(face) / 6 for face in Face] for sides in faces])
    seen = counts[:, :-_BUST].reshape(-1, _MOMENTS, *odds.shape)
    excess = seen - seen.sum(axis=3, keepdims=True) * odds
    by_face = excess.sum(axis=2)
    money = by_face @ COINS_ON + by_face[..., Face.CREDIT]
    plain = by_face[..., Face.FOOT], money / 2, -by_face[..., Face.BLANK] / 2
    each_symbol = traits.table / np.maximum(1, 6 * odds[:, Face.SYMBOL :].sum(axis=1, keepdims=True))
    symbols = excess[..., Face.SYMBOL :].sum(axis=3) @ each_symbol
    pay = symbols[:, 1:, :PAY_TRAITS].reshape(len(counts), -1)
    return np.hstack((*plain, counts[:, -_BUST:], symbols.sum(axis=1), pay))
