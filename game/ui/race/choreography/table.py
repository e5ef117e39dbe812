"""Events of the whole table: the countdown, a new round, the swords, and the win."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.i18n import _
from game.play.shown.finish_watch import could_finish
from game.play.words import story
from game.play.words.cards import card_text
from game.play.words.house_rules import bulleted, differences_title, setup_differences
from game.play.words.remarks import Occasion
from game.play.words.terms import die_name, listed
from game.rules import Die, events
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.drawing.palette import CORAL, GOLD, SEATS
from game.ui.race.board.figure import Closeness
from game.ui.race.choreography.style import CONFETTI, FLAMES
from game.ui.race.choreography.timeline import Script
from game.ui.race.layout import Shot
from game.ui.race.parts import banner
from game.ui.race.parts.duel import BOUT_SECONDS, CHARGE_SECONDS, Duel

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_PHOTO_FINISH_STEPS = 2
_COUNT_SECONDS, _VERDICT_SECONDS = 0.65, 1.1
_NOTICE_SECONDS, _LONGEST_NOTICE_SECONDS = 1.8, 10
"""How long each line of the house rules is shown before the start, and all of them at most."""
_TRIAL_SECONDS = 1 / 60
"""The wait between trials of who could finish. A frame has time for one."""


def _countdown(arena: "Arena") -> Script:
    """Count down to the start, while the race loads."""
    yield _COUNT_SECONDS / 2
    for words in ("3", "2", "1", _("Go!")):
        arena.play(Sound.COUNT if words.isdigit() else Sound.GO)
        arena.banner.show(banner.count(words), _COUNT_SECONDS * 0.95, high=True)
        yield _COUNT_SECONDS


def _house_rules(arena: "Arena") -> Script:
    """Show what differs from the box, for as long as it takes to read."""
    if lines := setup_differences(arena.setup):
        seconds = min(_LONGEST_NOTICE_SECONDS, _NOTICE_SECONDS * (1 + len(lines)))
        arena.play(Sound.ROUND)
        arena.banner.show(banner.notice(differences_title(arena.setup), bulleted(lines)), seconds)
        yield seconds


def begin_round(arena: "Arena", event: events.RoundBegan) -> Script:
    is_first = event.round <= 1
    if not arena.shown.has_begun:
        yield from _house_rules(arena)
    if event.round == 1:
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
                names=listed(story.some_names(arena.names, near))
            ),
        )
    is_urgent, words = event.tie_break or bool(near), "\n".join(filter(None, lines))
    arena.play(Sound.WARNING if is_urgent else Sound.ROUND)
    poster = banner.ribbon(title, words, CORAL if is_urgent else GOLD)
    arena.banner.show(poster, 3.2 if words else 1.0, high=True)
    yield 0.9 if is_urgent else 0.25


def fight(arena: "Arena", event: events.SwordsCounted) -> Script:
    title = _("[swords] Sword fight: {card}").format(card=die_name(arena.setup, Die.RED))
    rule, verdict = card_text(arena.setup.card(Die.RED)), story.swords_verdict(arena.names, event)
    duel = Duel(title, rule, verdict, arena.entrants, arena.names, event.swords, event.winners)
    arena.director.call_for(Shot.RUN)
    arena.play(Sound.SWORDS)
    held = _VERDICT_SECONDS * (1.3 if duel.level else 1)
    arena.banner.show(duel.poster, duel.decided_at + held, action=duel.act)
    for clash in range(1, duel.clashes + 1):
        yield CHARGE_SECONDS if clash == 1 else BOUT_SECONDS
        is_blow = clash == duel.clashes and bool(event.winners)
        arena.play(Sound.KNOCKOUT if is_blow else Sound.CLASH)
        sparks, reach = (32, 260) if is_blow else (14, 130)
        arena.effects.burst(
            duel.blades(arena.app.metrics, arena.at.stage), FLAMES, sparks, arena.px(reach), 0.35
        )
        for seat in duel.armed:
            arena.rumble(seat, 0.8 if is_blow else 0.4, 0.1)
    arena.shown.apply(event)
    for seat in event.winners:
        arena.board.figures[seat].hold_pose(Pose.VICTORY, held + 0.5)
    # One who brought no sword has lost nothing, unless nobody else did.
    beaten = [seat for seat in duel.losers if seat in duel.armed] or duel.losers
    arena.reactions.to_blow(beaten if event.winners else [], Occasion.BEATEN)
    yield held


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
