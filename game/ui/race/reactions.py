"""How the runners take what happens, and what they say. Nothing waits, and one rival speaks at a time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.i18n import _
from game.play.shown.state import Shown
from game.play.words.remarks import WINNING_WORDS, Occasion, RemarkPicker
from game.ui.art.runners import Pose
from game.ui.race.parts.speech import Speech

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

SPEECH_SECONDS = 2.6
"""How long a remark shows, whatever the speed of the animation, since words take as long to read."""
_CHEER_SECONDS = 1.2
_PROUD = (Occasion.OVERTAKE, Occasion.TAUNTED)


def overtakers(shown: Shown, mover: int) -> list[int]:
    """The seats that this move leaves ahead of one that they trailed. Both must have moved, in any order."""
    rank = shown.setup.track.rank
    runs = {
        seat: (rank(each.rounds[-1].began_at), rank(each.place))
        for seat, each in enumerate(shown.seats)
        if each.has_moved and each.rounds
    }
    return [
        seat
        for seat, (began, ended) in runs.items()
        if any(mover in (seat, other) and began < run[0] and ended > run[1] for other, run in runs.items())
    ]


class Reactions:
    def __init__(self, arena: "Arena") -> None:
        self._arena, self._remarks = arena, RemarkPicker()
        self._seconds_left: dict[int, float] = {}
        """For each seat that is speaking."""

    def to_bust(self, seat: int) -> None:
        """Have a rival remark on its bust. Every runner who busts falls over anyway."""
        self._speak(seat, Occasion.BUST)

    def to_move(self, mover: int) -> None:
        arena = self._arena
        for seat in overtakers(arena.shown, mover):
            if arena.entrants[seat].rival:
                self._strike(seat, Pose.VICTORY)
            self._speak(seat, Occasion.OVERTAKE)

    def to_blow(self, seats: Sequence[int], occasion: Occasion) -> None:
        """Have runners reel at what was done to them. One answers, even if another rival is speaking."""
        for seat in seats:
            self._strike(seat, Pose.BUST)
        any(self._speak(seat, occasion, interrupts=True) for seat in seats)

    def to_cheer(self, seat: int, words: str, *, is_taunt: bool) -> None:
        """Show a person's words in their panel. A rival answers a taunt, the best placed first."""
        self._strike(seat, Pose.VICTORY)
        self._say(seat, Pose.VICTORY, words)
        if is_taunt:
            seats = sorted(range(len(self._arena.entrants)), key=self._arena.shown.position_of)
            any(self._speak(each, Occasion.TAUNTED) for each in seats)

    def _strike(self, seat: int, pose: Pose) -> None:
        figure = self._arena.board.figures[seat]
        if not (figure.moving or figure.track.is_water(figure.place)):
            figure.hold_pose(pose, _CHEER_SECONDS)

    def winning_words(self, seat: int) -> str:
        rival = self._arena.entrants[seat].rival
        return _(WINNING_WORDS[rival.id]) if rival else ""

    def _speak(self, seat: int, occasion: Occasion, *, interrupts: bool = False) -> bool:
        """Have the seat's rival remark, if it has one and may. Returns whether it did."""
        arena = self._arena
        rival, speaking = (
            arena.entrants[seat].rival,
            [n for n in self._seconds_left if arena.entrants[n].rival],
        )
        if rival is None or (speaking and not interrupts):
            return False
        if words := self._remarks.remark(seat, rival.id, occasion, arena.shown.round):
            self._hush(speaking)
            self._say(seat, Pose.VICTORY if occasion in _PROUD else Pose.BUST, words)
        return bool(words)

    def _say(self, seat: int, pose: Pose, words: str) -> None:
        self._arena.panels[seat].speech = Speech(self._arena.entrants[seat].runner, pose, words)
        self._seconds_left[seat] = SPEECH_SECONDS

    def _hush(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self._arena.panels[seat].speech = None
            del self._seconds_left[seat]

    def update(self, dt: float) -> None:
        self._seconds_left = {seat: left - dt for seat, left in self._seconds_left.items()}
        # Words lie where the buttons go, so they give way to them, but not to a Nudge by one who may cheer.
        needed = [bool(each.primary) and not each.may_cheer for each in self._arena.controls]
        self._hush([n for n, left in self._seconds_left.items() if left <= 0 or needed[n]])

    def forget(self) -> None:
        """Drop all remarks, after a jump to another moment."""
        self._remarks = RemarkPicker()
        self._hush(list(self._seconds_left))
