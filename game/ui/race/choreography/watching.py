"""The idle trays, and the middle of a broadcast, which show somebody who still rolls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.play.shown.state import Status
from game.play.words.watching import most_watchable
from game.rules import Zone, events
from game.ui.race.choreography import dice
from game.ui.race.choreography.style import weight
from game.ui.race.parts.panel import Panel

if TYPE_CHECKING:
    from game.ui.race.arena import Arena


class Watching:
    """Chooses the roller to watch. It follows their lane, so an undo or a jump needs no telling."""

    def __init__(self, arena: "Arena") -> None:
        self._arena = arena
        self.seat: int | None = None
        """The roller who is being watched."""
        self._playing: events.Event | None = None
        self._toss: events.Rolled | None = None
        """The toss that tumbles in the watchers' trays."""
        self._has_watched_a_bot = False
        """Whether a bot has been watched since the watching began. One a round is enough to wait for."""
        self._were_idle: list[Panel] = []

    @property
    def _watchers(self) -> list[Panel]:
        return [panel for panel in self._arena.in_view if panel.watched]

    def is_showing(self, toss: events.Rolled) -> bool:
        return self._toss is toss

    def is_at_last_push(self, seat: int) -> bool:
        """Whether this seat is watched, and has no further push waiting to be shown."""
        queue = self._arena.timeline.lanes[seat].queue
        return seat == self.seat and not any(isinstance(each, events.Rolled) and each.push for each in queue)

    def update(self) -> None:
        arena = self._arena
        if arena.middle:
            self._turn_to(self._boldest(), [arena.middle], [arena.middle])
            return
        # A seat seems idle for the one frame between the end of its bust and its next question.
        before, self._were_idle = self._were_idle, list(filter(self._is_idle, arena.panels))
        idle = [panel for panel in self._were_idle if panel in before]
        self._has_watched_a_bot &= bool(idle)
        self._turn_to(self._choose() if idle else None, arena.panels, idle)

    def _turn_to(self, seat: int | None, panels: Sequence[Panel], idle: Sequence[Panel]) -> None:
        if seat != self.seat:
            self.seat, self._playing, self._toss = seat, None, None
        roller = None if seat is None else self._arena.panels[seat]
        for panel in panels:
            panel.watch(roller if panel in idle and panel is not roller else None)
        if roller:
            self._follow(roller)

    def _is_idle(self, panel: Panel) -> bool:
        arena = self._arena
        is_busy = arena.controls[panel.seat].ask is not None or not arena.timeline.lanes[panel.seat].idle
        return bool(panel.tray) and panel.state.has_stopped_rolling and not is_busy

    def _choose(self) -> int | None:
        """The roller stays until they have stopped and another is worth watching."""
        arena, seat = self._arena, self.seat
        shown, lanes = arena.shown, arena.timeline.lanes
        if seat is not None and (shown.seats[seat].status is Status.ROLLING or not lanes[seat].idle):
            return seat
        best = most_watchable(shown, arena.entrants)
        if best is not None and not arena.entrants[best].is_played_by_bot:
            return best
        if not self._has_watched_a_bot:
            # A bot decides unseen, so it is watched only once it has put some steps at risk.
            for bot, lane in enumerate(lanes):
                is_at_risk = isinstance(lane.playing, events.Rolled) and lane.playing.could_bust
                if is_at_risk and not arena.panels[bot].tray and arena.panels[bot].stake.feet:
                    self._has_watched_a_bot = True
                    return bot
        return seat

    def _boldest(self) -> int | None:
        """Whom a broadcast watches: a person before a bot, then a push at risk, then the greatest stake."""
        arena, seat = self._arena, self.seat
        shown, lanes = arena.shown, arena.timeline.lanes
        if shown.running:
            return None

        def boldness(panel: Panel) -> tuple[float, ...]:
            lane = lanes[panel.seat]
            is_pushing = isinstance(lane.playing, events.Rolled) and lane.playing.could_bust
            at_stake = weight(panel.stake, arena.setup.numbers.foot_price) * panel.state.at_risk
            return not panel.entrant.is_played_by_bot, is_pushing, at_stake, not lane.idle, panel.seat == seat

        rolling = [panel for panel in arena.panels if panel.state.status is Status.ROLLING]
        if seat is not None and not lanes[seat].idle:
            # Only a person or a push at risk cuts in on a toss, and only on one that risks nothing.
            if shown.seats[seat].at_risk:
                return seat
            rolling = [each for each in rolling if boldness(each)[:2] > boldness(arena.panels[seat])[:2]]
        return max(rolling, key=boldness).seat if rolling else seat or 0

    def _follow(self, roller: Panel) -> None:
        arena, watchers = self._arena, self._watchers
        lane = arena.timeline.lanes[roller.seat]
        trays = [panel.tray for panel in watchers if panel.tray]
        has_landed = all(tray.settled for tray in trays) or roller.has_landed
        if self._toss and (has_landed or lane.playing is not self._toss):
            for panel in watchers:
                dice.show_landing(arena, panel, roller, self._toss)
            self._toss = None
        if lane.playing is not self._playing:
            event = self._playing = lane.playing
            if isinstance(event, events.Rolled) and not roller.has_landed:
                self._toss = event
                for tray in trays:
                    tray.set_dice(roller.dice(Zone.ROLL))
                    tray.toss([(piece.die, piece.face) for piece in event.results], slow=event.could_bust)
                    if arena.calm:
                        tray.finish()
            elif isinstance(event, events.Busted):
                for panel in watchers:
                    dice.show_bust(arena, panel, roller)
        if not isinstance(lane.playing, events.Rolled):
            for panel in watchers:
                panel.sync_tray()
