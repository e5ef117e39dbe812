"""Events of the whole table: the countdown, a new round, the swords, and the win."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import Rect

from game.i18n import _
from game.play.shown.finish_watch import could_finish
from game.play.words import story
from game.play.words.terms import die_name, listed
from game.rules import Die, events
from game.ui.art.icons import icon
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.drawing.palette import CORAL, GOLD, SEATS
from game.ui.race.board.figure import Closeness
from game.ui.race.choreography.style import CONFETTI, FLAMES
from game.ui.race.choreography.timeline import Script
from game.ui.race.layout import Shot
from game.ui.race.parts import banner

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_PHOTO_FINISH_STEPS = 2
_COUNT_SECONDS = 0.65
_TRIAL_SECONDS = 1 / 60
"""The wait between trials of who could finish. A frame has time for one."""


def _countdown(arena: "Arena") -> Script:
    """Count down to the start, while the race loads."""
    yield _COUNT_SECONDS / 2
    for words in ("3", "2", "1", _("Go!")):
        arena.play(Sound.COUNT if words.isdigit() else Sound.GO)
        arena.banner.show(banner.count(words), _COUNT_SECONDS * 0.95, high=True)
        yield _COUNT_SECONDS


def begin_round(arena: "Arena", event: events.RoundBegan) -> Script:
    is_first = not arena.shown.round
    if is_first:
        yield from _countdown(arena)
    arena.shown.apply(event)
    for panel in arena.panels:
        panel.news = None
        panel.sync_tray()
    if is_first:
        return
    yield _TRIAL_SECONDS  # The change of shot has a frame to itself.
    near: list[int] = []
    for found in () if event.tie_break else could_finish(arena.shown):
        near = found
        yield _TRIAL_SECONDS
    arena.strip.could_finish = near
    title, lines = story.round_title(arena.shown), [story.red_line_news(arena.names, event)]
    if event.tie_break:
        lines.insert(0, _("The leaders are level, so everyone plays one more round."))
    elif near:
        title = _("[finish] The finish is near!")
        lines.insert(
            0,
            _("{names} could finish this round. Whoever runs furthest past the line wins.").format(
                names=listed([arena.names[n] for n in near])
            ),
        )
    is_urgent, words = event.tie_break or bool(near), "\n".join(filter(None, lines))
    arena.play(Sound.WARNING if is_urgent else Sound.ROUND)
    poster = banner.ribbon(title, words, CORAL if is_urgent else GOLD)
    arena.banner.show(poster, 3.2 if words else 1.0, high=True)
    yield 0.9 if is_urgent else 0.25


def fight(arena: "Arena", event: events.SwordsCounted) -> Script:
    stage, red = arena.at.stage, arena.setup.card(Die.RED)
    fighters = [
        banner.Fighter(panel.seat, panel.entrant.runner, panel.name, swords)
        for panel, swords in zip(arena.panels, event.swords, strict=True)
    ]
    title = _("[swords] Sword fight: {card}").format(card=die_name(arena.setup, Die.RED))
    arena.director.call_for(Shot.RUN)
    arena.play(Sound.SWORDS)
    if sum(map(bool, event.swords)) > 1:
        arena.banner.show(banner.duel(title, fighters, "", _(red.text)), 2)
        for fighter in fighters:
            for n in range(min(4, fighter.swords)):
                start = arena.panels[fighter.seat].at.name.center
                arena.effects.fly(icon("sword", arena.px(84)), start, stage.center, 0.4, n * 0.04)
        yield 0.5
        arena.play(Sound.CLASH)
    arena.effects.burst(stage.center, FLAMES, 26, arena.px(190))
    fighters = [replace(fighter, has_won=fighter.seat in event.winners) for fighter in fighters]
    arena.banner.show(
        banner.duel(title, fighters, story.swords_verdict(arena.names, event), _(red.text)), 1.5
    )
    arena.shown.apply(event)
    yield 1.5


def ceremony(arena: "Arena", event: events.RaceWon) -> Script:
    board, track = arena.board, arena.setup.track
    winner, second = event.standings[:2]
    gap = abs(
        track.steps_to_go(arena.shown.seats[second].place)
        - track.steps_to_go(arena.shown.seats[winner].place)
    )
    arena.director.spotlight = (winner, second) if gap <= _PHOTO_FINISH_STEPS else (winner,)
    board.figures[winner].closeness = Closeness.NONE if gap <= _PHOTO_FINISH_STEPS else Closeness.FINISH
    yield 0.7
    if gap <= _PHOTO_FINISH_STEPS:
        middle = board.spot_of_runner(winner).lerp(board.spot_of_runner(second), 0.5)
        frame = Rect(0, 0, board.cell * 5, board.cell * 3.4).move_to(
            center=(middle.x, middle.y - board.cell / 4)
        )
        arena.play(Sound.PHOTO)
        arena.banner.show(banner.photograph(frame.clamp(board.rect), _("Photo finish!")), 2.0)
        yield 2.0
    arena.play(Sound.WIN)
    title = _("[trophy] {name} wins!").format(name=arena.names[winner])
    words = arena.reactions.winning_words(winner)
    arena.banner.show(banner.ribbon(title, words, SEATS[winner]), 2.6, high=True)
    board.figures[winner].hold_pose(Pose.VICTORY, 60)
    for share in (0.2, 0.8, 0.35, 0.65, 0.5, 0.15, 0.85, 0.5):
        area = board.rect
        spot = area.left + area.width * share, area.top + area.height * 0.3
        arena.effects.burst(spot, CONFETTI, 44, arena.px(420), 1.5)
        yield 0.3
    arena.shown.apply(event)
