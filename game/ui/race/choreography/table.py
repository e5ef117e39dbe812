"""Events of the whole table: a new round, the swords, and the win."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.i18n import _
from game.play.commentary import tell
from game.play.words import seat_mark
from game.rules import Die, Face, events
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.dice.faces import face_sprite
from game.ui.race.choreography.style import CONFETTI, FLAMES
from game.ui.race.timeline import Script

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_PHOTO_FINISH_STEPS = 2


def table_script(arena: "Arena", event: events.TableEvent) -> Script:
    match event:
        case events.RoundBegan():
            holder = arena.panels[arena.shown.start_seat]
            if arena.shown.round:
                picture = face_sprite(Die.START, Face.SYMBOL, arena.px(46))
                goal = arena.panels[event.start_seat].at.tray.center
                arena.effects.fly(picture, holder.at.tray.center, goal, 0.45)
            arena.play(Sound.LAST_ROUND if event.tie_break else Sound.ROUND)
            arena.banner.show(partial(tell, arena.shown.setup, event), 2.0 if event.tie_break else 1.0)
            yield 0.45
        case events.SwordsCounted():
            arena.play(Sound.SWORDS)
            for seat in event.winners:
                panel = arena.panels[seat]
                panel.effects.burst(panel.counter_rects()["sword"].center, FLAMES, 14, arena.px(50))
            yield 0.5
        case events.RaceWon():
            yield from _ceremony(arena, event)
    arena.shown.apply(event)
    for panel in arena.panels:
        panel.sync_tray()
        if not isinstance(event, events.SwordsCounted):
            panel.notes.clear()


def _ceremony(arena: "Arena", event: events.RaceWon) -> Script:
    board, track = arena.board, arena.shown.setup.track
    first, second = (arena.shown.seats[seat].place for seat in event.standings[:2])
    if abs(track.steps_to_go(second) - track.steps_to_go(first)) <= _PHOTO_FINISH_STEPS:

        def subject() -> Rect:
            frame = Rect(0, 0, arena.px(360), arena.px(250))
            middle = board.spot_of_runner(event.winner).lerp(board.spot_of_runner(event.standings[1]), 0.5)
            frame.center = round(middle.x), round(middle.y) - arena.px(20)
            return frame.clamp(board.rect)

        arena.play(Sound.PHOTO)
        arena.banner.show(lambda: _("Photo finish!"), 2.2, subject)
        yield 2.2
    winner = arena.panels[event.winner]
    arena.play(Sound.WIN)
    arena.banner.show(lambda: _("{name} wins!").format(name=f"{seat_mark(event.winner)} {winner.name}"), 2.4)
    board.figures[event.winner].strike(Pose.VICTORY, 60)
    for share in (0.2, 0.8, 0.35, 0.65, 0.5, 0.15, 0.85, 0.5):
        area = arena.at.course
        arena.effects.burst(
            (area.left + area.width * share, area.top + area.height * 0.3), CONFETTI, 26, arena.px(170), 1.2
        )
        yield 0.3
