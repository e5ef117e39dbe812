"""One seat's runner on the course."""

from typing import TYPE_CHECKING

from game.i18n import _
from game.rules import events
from game.rules.movement import Gait
from game.ui import text
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.palette import OUTLINE, SEATS
from game.ui.race.choreography.payments import spend
from game.ui.race.choreography.style import CONFETTI, FLAMES, READ
from game.ui.race.panel import Panel
from game.ui.race.timeline import Script

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_STRIDE, _LONGEST_RUN = 0.2, 2.4
_SPRAY = ((0xBF, 0xE8, 0xFF), (0xFF, 0xFF, 0xFF), SEATS[1])


def run(arena: "Arena", panel: Panel, event: events.Moved) -> Script:
    board, seat = arena.board, event.seat
    figure, track = board.figures[seat], arena.shown.setup.track
    arena.reward_spots.pop(seat, None)
    yield from spend(arena, panel, event.coins, event.credits, board.spot_of_runner(seat))
    pace = min(_STRIDE, _LONGEST_RUN / max(1, len(event.route)))
    behind = [other for other in board.figures if track.rank(other.place) > track.rank(figure.place)]
    flying = False
    if not event.route:
        yield READ
    for n, stride in enumerate(event.route):
        leaps = stride.gait is Gait.SHORTCUT or figure.is_far(stride.place)
        swims = stride.gait is Gait.SWIM and not flying
        seconds = 0.65 if leaps else pace * (0.7 if flying else 1.3 if swims else 1)
        pose = Pose.JETPACK if flying else Pose.SWIM if swims else Pose.RUN
        if not flying or leaps:
            arena.play(Sound.SHORTCUT if leaps else Sound.SPLASH if swims else Sound.STEP, seat)
        if swims or flying:
            panel.effects.burst(board.spot_of_runner(seat), FLAMES if flying else _SPRAY, 7, arena.px(34))
        hop = 1.6 if leaps else 0.14 * (pose is Pose.RUN)
        figure.stride(stride.place, 0 if arena.calm else seconds, pose, hop, last=n == len(event.route) - 1)
        yield seconds
        if stride.jetpack:
            flying = True
            arena.play(Sound.JETPACK, seat)
            figure.strike(Pose.JETPACK, 0.5)
            _shout(arena, panel, "[jetpack]×2")
            yield 0.4
    if passed := [other for other in behind if track.rank(other.place) < track.rank(figure.place)]:
        leads = all(track.rank(figure.place) > track.rank(o.place) for o in board.figures if o is not figure)
        if leads or any(arena.panels[other.seat].entrant.is_human for other in (figure, *passed)):
            arena.play(Sound.OVERTAKE, seat)
            _shout(arena, panel, _("In the lead!") if leads else _("Overtake!"))


def _shout(arena: "Arena", panel: Panel, words: str) -> None:
    label = text.render(words, arena.px(30), SEATS[panel.seat], heavy=True, outline=OUTLINE)
    spot = arena.board.spot_of_runner(panel.seat)
    box = label.get_rect(center=(spot.x, spot.y - arena.px(56)))
    panel.effects.rise(label, box.clamp(arena.at.course.inflate(0, -2 * label.height)).center)


def finish(arena: "Arena", panel: Panel) -> Script:
    figure = arena.board.figures[panel.seat]
    figure.strike(Pose.VICTORY, 2.0)
    panel.effects.burst(arena.board.spot_of_runner(panel.seat), CONFETTI, 36, arena.px(130), 1.0)
    arena.play(Sound.CHEER, panel.seat)
    if not arena.shown.is_last_round:
        arena.play(Sound.LAST_ROUND)
        arena.banner.show(lambda: _("Last round!"), 1.5)
    yield 0.6
