"""One seat's runner on the course."""

from typing import TYPE_CHECKING

from game.i18n import _
from game.play.shown.state import Shown
from game.play.words.highlights import new_leader
from game.rules import Place, events
from game.rules.movement import Gait
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.drawing import text
from game.ui.drawing.palette import OUTLINE, SEATS
from game.ui.race.board.figure import Closeness, stride_seconds
from game.ui.race.choreography.payments import spend
from game.ui.race.choreography.style import CONFETTI, FLAMES
from game.ui.race.choreography.timeline import Script
from game.ui.race.layout import Shot
from game.ui.race.parts.banner import ribbon
from game.ui.race.parts.panel import Panel

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_STEPS_FOR = {Closeness.NEAR: 3, Closeness.CLOSE: 6}
"""The length of run from which the camera comes so close."""
_LEAD_IN = {Closeness.NONE: 0.1, Closeness.NEAR: 0.16, Closeness.CLOSE: 0.3}
_LINGER = {Closeness.NONE: 0.05, Closeness.NEAR: 0.08, Closeness.CLOSE: 0.3}
_LOOK_AHEAD = 1
"""The strides by which the camera aims ahead of a runner, which makes up for its own lag."""
_LEAP_SECONDS, _LINE_SECONDS = 0.65, 0.9
_SPRAY = ((0xBF, 0xE8, 0xFF), (0xFF, 0xFF, 0xFF), SEATS[1])


def run(arena: "Arena", panel: Panel, event: events.Moved) -> Script:
    director, is_a_run = arena.director, event.card is None and bool(event.route)
    figure, closeness = arena.board.figures[event.seat], _closeness_of(arena, event)
    arena.reward_spots.pop(event.seat, None)
    if is_watched := is_a_run and _gets_the_spotlight(arena, panel, event):
        while director.spotlight or director.pack:
            yield 0.03
        director.spotlight = (event.seat,)
        if _crosses_the_line(arena, event):
            director.call_for(Shot.RUN)
        # With reduced motion the camera cuts, and would do so at every stride.
        figure.closeness = Closeness.NONE if arena.calm else closeness
        figure.heading_for = event.route[0].place
    elif is_a_run:
        director.pack.add(event.seat)
    # The camera closes in while the money flies, and a rival does not wait for it to land.
    paying = sum(spend(arena, panel, event.coins, event.credits, arena.board.spot_of_runner(event.seat)))
    is_in_frame = panel.tray is not None and director.is_solo and not closeness
    lead_in = _LEAD_IN[closeness] * (is_watched and not is_in_frame)
    yield max(paying * (event.seat in director.audience), lead_in)
    yield from _strides(arena, panel, event)
    director.pack.discard(event.seat)
    arena.shown.apply(event)
    if event.card is None:
        arena.reactions.to_move(event.seat)
    if is_watched:
        yield _LINGER[closeness]
    # The finish has its own banner.
    is_news = event.card is None and not (_crosses_the_line(arena, event) or arena.shown.is_last_round)
    if is_news and (leader := new_leader(arena.shown, len(panel.state.rounds))) is not None:
        arena.play(Sound.OVERTAKE)
        words = _("[crown] {name} takes the lead!").format(name=arena.names[leader])
        arena.banner.show(ribbon(words, colour=SEATS[leader]), 1.0, high=True)
        yield 0.7
    if is_watched:
        director.spotlight = ()
    figure.leave_the_spotlight()


def _gets_the_spotlight(arena: "Arena", panel: Panel, event: events.Moved) -> bool:
    """Whether a run has the camera to itself. In a crowd few wait for that, and the rest run together."""
    if not (arena.is_crowd and panel.is_tile):
        return True
    due = (each for lane in arena.timeline.lanes for each in lane.unfinished)
    runs = [each for each in due if isinstance(each, events.Moved) and each.route]
    if _crosses_the_line(arena, event) and _leads_from(arena.shown, event.seat, event.route[-1].place):
        return event is max(runs, key=lambda each: arena.setup.track.rank(each.route[-1].place))
    is_longest = event is max(runs, key=lambda each: len(each.route))
    return is_longest and _closeness_of(arena, event) is Closeness.CLOSE and not arena.director.spotlight


def _crosses_the_line(arena: "Arena", event: events.Moved) -> bool:
    return any(stride.place == arena.setup.track.finish for stride in event.route)


def _closeness_of(arena: "Arena", event: events.Moved) -> Closeness:
    if _crosses_the_line(arena, event):
        return Closeness.CLOSE
    return max((each for each in _STEPS_FOR if len(event.route) >= _STEPS_FOR[each]), default=Closeness.NONE)


def _strides(arena: "Arena", panel: Panel, event: events.Moved) -> Script:
    figure, seat = arena.board.figures[event.seat], event.seat
    pace, flying = stride_seconds(len(event.route)), False
    pack = arena.director.pack
    could_win = (
        bool(event.route) and seat not in pack and _leads_from(arena.shown, seat, event.route[-1].place)
    )
    for n, stride in enumerate(event.route):
        before = figure.place
        leaps = stride.gait is Gait.SHORTCUT or figure.is_far(stride.place)
        swims = stride.gait is Gait.SWIM and not flying
        seconds = _LEAP_SECONDS if leaps else pace * (0.7 if flying else 1.3 if swims else 1)
        hop = 1.6 if leaps else 0.14 * (not flying and not swims)
        if figure.closeness:
            figure.heading_for = event.route[min(n + _LOOK_AHEAD, len(event.route) - 1)].place
            figure.steps_run = n + 1
            if leaps:  # A close-up could not keep up.
                figure.closeness = min(figure.closeness, Closeness.CLOSE)
        if at_the_line := could_win and stride.place == arena.setup.track.finish:
            seconds, hop = _LINE_SECONDS, max(hop, 0.5)
            arena.play(Sound.SUSPENSE, seat)
            if figure.closeness:
                figure.closeness, figure.heading_for = Closeness.FINISH, None
        pose = Pose.JETPACK if flying else Pose.SWIM if swims else Pose.RUN
        # One of a pack is heard for all.
        if (not flying or leaps) and (seat not in pack or seat == min(pack)):
            arena.play(Sound.SHORTCUT if leaps else Sound.SPLASH if swims else Sound.STEP, seat)
        if swims or flying:
            panel.effects.burst(
                arena.board.spot_of_runner(seat), FLAMES if flying else _SPRAY, 7, arena.board.cell / 2
            )
        figure.stride(stride.place, 0 if arena.calm else seconds, pose, hop, last=n == len(event.route) - 1)
        yield seconds
        if at_the_line:
            panel.effects.burst(arena.board.spot_of_runner(seat), CONFETTI, 40, arena.px(340), 1.0)
        if seat not in pack and _overtakes(arena.shown, seat, before, stride.place):
            arena.play(Sound.OVERTAKE, seat)
            _shout(arena, panel, _("Overtake!"))
        if stride.jetpack:
            flying = True
            arena.play(Sound.JETPACK, seat)
            figure.hold_pose(Pose.JETPACK, 0.5)
            _shout(arena, panel, _("[jetpack] Feet ×2!"))
            yield 0.4


def _leads_from(shown: Shown, seat: int, place: Place) -> bool:
    """Whether nobody else is as far as a place. A run over the line to there gets slow motion."""
    rank = shown.setup.track.rank
    return all(rank(each.place) < rank(place) for other, each in enumerate(shown.seats) if other != seat)


def _overtakes(shown: Shown, seat: int, before: Place, now: Place) -> bool:
    """Whether a stride passes a runner who began the round ahead and has already moved."""
    rank, began = shown.setup.track.rank, [each.rounds[-1].began_at for each in shown.seats if each.rounds]
    return any(
        other.has_moved and rank(before) <= rank(other.place) < rank(now) and rank(start) > rank(began[seat])
        for other, start in zip(shown.seats, began, strict=False)
    )


def _shout(arena: "Arena", panel: Panel, words: str) -> None:
    label = text.render(words, arena.px(44), SEATS[panel.seat], heavy=True, outline=OUTLINE)
    spot = arena.board.spot_of_runner(panel.seat)
    box = label.get_rect(
        center=(spot.x, spot.y - arena.board.cell * max(1, arena.board.figures[panel.seat].size))
    )
    panel.effects.shout(label, box.clamp(arena.board.rect.inflate(0, -2 * label.height)).center)


def finish(arena: "Arena", panel: Panel, event: events.Finished) -> Script:
    director, figure = arena.director, arena.board.figures[event.seat]
    while director.spotlight or director.pack:
        yield 0.03
    leads, is_first = _leads_from(arena.shown, event.seat, figure.place), not arena.shown.is_last_round
    arena.shown.apply(event)
    if arena.is_crowd and panel.is_tile and not (leads or is_first):
        figure.hold_pose(Pose.VICTORY, 2.0)
        return
    director.spotlight = (event.seat,)
    director.call_for(Shot.RUN)
    figure.closeness = Closeness.FINISH if leads else Closeness.CLOSE
    figure.hold_pose(Pose.VICTORY, 2.0)
    panel.effects.burst(arena.board.spot_of_runner(event.seat), CONFETTI, 48, arena.px(200), 1.1)
    arena.play(Sound.CHEER, event.seat)
    if is_first:
        arena.play(Sound.LAST_ROUND)
        title = _("[finish] {name} is over the line!").format(name=arena.names[event.seat])
        rule = _("This round is the last. Whoever ends it furthest wins.")
        arena.banner.show(ribbon(title, rule), 2.2, high=True)
    yield 1.6 if is_first else 1.0 if leads else 0.4
    director.spotlight = ()
    figure.leave_the_spotlight()
