"""Keeps the bots' rolls in step with people's, so that they roll in company and a last push has watchers."""

import time
from collections import Counter
from collections.abc import Callable, Collection

from game.records import Match
from game.rules import Ask
from game.rules.events import Rolled, RoundBegan
from game.rules.state import Stage

_PATIENCE_SECONDS = 5.0
"""How long bots wait for a person before each further roll. One may wait on purpose, to see how they do."""


class BotPace:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.clock: Callable[[], float] = time.monotonic
        self._lead = 0, 0
        """The round, and the most rolls in it by a person who still rolls."""
        self._lead_since = 0.0

    def holds(self, seat: int, bots: Collection[int]) -> bool:
        """Whether a bot must wait with its next roll, having rolled as often as any person who still may."""
        race = self._match.race
        decision, people = race.decision(seat), [each for each in race.waiting_seats() if each not in bots]
        if not (people and race.table.stage is Stage.ROLL and decision):
            return False
        rolls = self._rolls()
        most = max(rolls[each] for each in people)
        if self._lead != (race.round, most):
            self._lead, self._lead_since = (race.round, most), self.clock()
        extra = (self.clock() - self._lead_since) // _PATIENCE_SECONDS
        return decision.ask in (Ask.DRAW, Ask.PUSH) and rolls[seat] >= most + extra

    def _rolls(self) -> Counter[int]:
        """Each seat's first roll and pushes in this round."""
        rolls: Counter[int] = Counter()
        for entry in reversed(self._match.record.entries):
            if any(isinstance(event, RoundBegan) for event in entry.events):
                break
            rolls.update(each.seat for each in entry.events if isinstance(each, Rolled) and each.card is None)
        return rolls
