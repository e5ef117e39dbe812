"""One seat's dice: tossed, busted, and carried between zones."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import SRCALPHA, Surface
from pygame.typing import Point

from game.i18n import _
from game.play.words.terms import shown_face
from game.rules import Face, Piece, Zone, events
from game.ui.art.runners import Pose, runner_portrait
from game.ui.audio import Sound
from game.ui.dice.faces import face_sprite
from game.ui.dice.tray import Tray
from game.ui.drawing import text
from game.ui.drawing.palette import CORAL, DICE, GOLD, MINT, OUTLINE, Colour
from game.ui.race.choreography.style import CONFETTI, FLIGHT, GREAT, HOP, READ, weight
from game.ui.race.choreography.timeline import Script
from game.ui.race.layout import Shot
from game.ui.race.parts.panel import Panel

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_MOST_IN_FLIGHT = 6
_UNSEEN_TOSS = 0.75
"""The seconds of a toss by a rival who has no tray."""
_WATCHED_FLIGHT = 0.3
_MOST_TUMBLING_TILES = 3
_SMALLEST_STAMP = 34


def _picture(arena: "Arena", piece: Piece, side: int) -> Surface:
    return face_sprite(piece.die, shown_face(arena.setup, piece.die, piece.face) or Face.SYMBOL, side)


def carry(arena: "Arena", panel: Panel, pieces: Sequence[Piece], goal: Point, seconds: float) -> Script:
    flying = pieces[:_MOST_IN_FLIGHT]
    for n, piece in enumerate(flying):
        end = goal[0] + (n - (len(flying) - 1) / 2) * arena.px(34), goal[1]
        panel.effects.fly(
            _picture(arena, piece, arena.px(44)), panel.spot_of(piece), end, seconds, n * seconds / 14
        )
    panel.leaving = list(pieces)
    panel.sync_tray()
    yield seconds * (1 + len(flying) / 14)
    panel.leaving = []


def deliver(arena: "Arena", panel: Panel, piece: Piece, start: Point, sound: Sound) -> Script:
    panel.effects.fly(_picture(arena, piece, arena.px(64)), start, panel.spot_of(piece), FLIGHT)
    yield FLIGHT
    arena.play(sound, panel.seat)


def toss(arena: "Arena", panel: Panel, event: events.Rolled) -> Script:
    if event.card is None:
        panel.news = None
    hits = Counter(piece for piece in event.results if piece.face)
    if panel.tray is None or not _may_tumble(arena, panel):
        yield from _toss_unseen(arena, panel, event)
        return
    arena.director.tossing.add(event.seat)
    yield from _tumble(arena, panel, panel.tray, event)
    if event.could_bust and hits:
        _celebrate(arena, panel)
    yield 0.18 if hits else 0.3
    if not hits:
        arena.shown.apply(event)
    elif arena.at.news.colliderect(panel.at.hits):
        arena.banner.clear()
    for piece, count in hits.items():
        yield from _collect(arena, panel, panel.tray, piece, count, min(0.24, 0.8 / len(hits)))
        arena.shown.apply(replace(event, results=(piece,) * count))
    arena.director.tossing.discard(event.seat)
    arena.director.call_for(Shot.ROLL)


def _may_tumble(arena: "Arena", panel: Panel) -> bool:
    """Whether a toss is shown die by die. A crowd's trays would cost more than a frame has."""
    if not (arena.is_crowd and panel.is_tile):
        return True
    return bool(panel.at.tray) and len(arena.director.tossing) < _MOST_TUMBLING_TILES


def _toss_unseen(arena: "Arena", panel: Panel, event: events.Rolled) -> Script:
    """A toss with no tumble of its own. Its dice rattle, if it has a tray."""
    if panel.tray:
        panel.tray.is_rattling = not arena.calm
    yield _UNSEEN_TOSS
    if arena.watching.is_showing(event):
        while arena.watching.is_showing(event):
            yield 0.02
        yield _WATCHED_FLIGHT
    arena.shown.apply(event)
    panel.stop_tossing()


def _tumble(arena: "Arena", panel: Panel, tray: Tray, event: events.Rolled) -> Script:
    tray.toss([(piece.die, piece.face) for piece in event.results], slow=event.could_bust)
    arena.play(Sound.TOSS, event.seat)
    arena.rumble(event.seat, 0.3, 0.12)
    if arena.calm:
        tray.finish()
        yield 2 * READ
    elif event.could_bust and panel.entrant.is_human:
        yield 0.8
        arena.play(Sound.SUSPENSE, event.seat)
    while not tray.settled:
        yield 0.02


def _collect(arena: "Arena", panel: Panel, tray: Tray, piece: Piece, count: int, seconds: float) -> Script:
    """Fly all the hits of one kind from the tray to Active together."""
    picture, goal = _picture(arena, piece, min(tray.die_size, arena.px(80))), panel.spot_of(piece)
    for n in range(count):
        panel.effects.fly(picture, tray.take(piece.die, piece.face), goal, seconds * (1 - 0.1 * min(n, 4)))
    yield seconds
    arena.play(Sound.HIT, panel.seat)


def _with_face(label: Surface, runner: str) -> Surface:
    """The label after a runner's face, so that a watcher does not take it for their own."""
    face = runner_portrait(runner, label.height)
    both = Surface((face.width + label.width, label.height), SRCALPHA)
    both.blits([(face, (0, 0)), (label, (face.width, 0))])
    return both


def _stamp(panel: Panel, words: str, colour: Colour, intensity: float, *, shakes: bool) -> None:
    area = panel.at.tray or panel.at.whole
    size = max(
        panel.app.metrics.px(_SMALLEST_STAMP),
        min(area.height * 0.42, area.width / 8) * (1.0 if intensity >= GREAT else 0.62),
    )
    label = text.render(words, round(size), colour, heavy=True, outline=OUTLINE)
    shake = label.height * (0.08 + 0.25 * intensity) * shakes
    if (roller := panel.subject) is not panel:
        label = _with_face(label, roller.entrant.runner)
    panel.effects.stamp(label, area.center, 0.6 + 0.7 * intensity, shake)


def _celebrate(arena: "Arena", panel: Panel) -> None:
    """Celebrate a push that did not bust. The more it could have cost, the more is made of it."""
    intensity, tray = weight(panel.stake, arena.setup.numbers.foot_price), panel.at.tray
    arena.play(Sound.BIG_SAFE if intensity >= GREAT else Sound.SAFE, panel.seat)
    arena.rumble(panel.seat, 0.2 + 0.4 * intensity, 0.15)
    _stamp(panel, _("Safe!"), MINT, intensity, shakes=False)
    panel.effects.burst(
        tray.center,
        CONFETTI,
        round(6 + 44 * intensity),
        tray.height * (0.4 + 0.4 * intensity),
        0.5 + intensity / 2,
    )


def bust(arena: "Arena", panel: Panel, event: events.Busted) -> Script:
    intensity, area = (
        weight(panel.state.at_stake, arena.setup.numbers.foot_price),
        panel.at.tray or panel.at.whole,
    )
    for piece in panel.state.active[: 3 * _MOST_IN_FLIGHT]:
        panel.effects.burst(
            panel.spot_of(piece), (DICE[piece.die], OUTLINE), 4, arena.px(40 + 50 * intensity)
        )
    arena.shown.apply(event)
    _stamp(panel, _("BUST!"), CORAL, intensity, shakes=True)
    panel.effects.burst(
        area.center, (CORAL, GOLD, OUTLINE), round(10 + 40 * intensity), area.height * (0.4 + 0.4 * intensity)
    )
    arena.board.figures[event.seat].hold_pose(Pose.BUST, 2.0)
    arena.reactions.to_bust(event.seat)
    arena.play(Sound.BIG_BUST if intensity >= GREAT else Sound.BUST, event.seat)
    arena.rumble(event.seat, 0.5 + intensity / 2, 0.25 + 0.35 * intensity)
    yield 0.55 + 0.6 * intensity
    arena.play(Sound.CHEER, event.seat)


def show_landing(arena: "Arena", watcher: Panel, roller: Panel, toss: events.Rolled) -> None:
    """Show in a watcher's panel how the roller's toss has come out."""
    assert watcher.tray
    hits = [piece for piece in toss.results if piece.face]
    for piece in hits:
        picture = _picture(arena, piece, min(watcher.tray.die_size, arena.px(80)))
        start = watcher.tray.take(piece.die, piece.face)
        watcher.effects.fly(picture, start, watcher.spot_of(piece), _WATCHED_FLIGHT)
    if hits and toss.could_bust:
        _stamp(watcher, _("Safe!"), MINT, weight(roller.stake, arena.setup.numbers.foot_price), shakes=False)
        if roller.tray is None:
            arena.play(Sound.SAFE, roller.seat)


def show_bust(arena: "Arena", watcher: Panel, roller: Panel) -> None:
    intensity = weight(roller.state.at_stake, arena.setup.numbers.foot_price)
    _stamp(watcher, _("BUST!"), CORAL, intensity, shakes=True)


def move_between_zones(arena: "Arena", panel: Panel, event: events.DiceMoved) -> Script:
    if panel.tray and not (panel.tray.is_rattling or panel.is_tile):
        # Drawing stands between a press and its toss, so it is brisk.
        is_brisk = event.to is Zone.ROLL or arena.shown.running
        yield from carry(
            arena, panel, event.pieces, panel.zone_rect(event.to).center, HOP if is_brisk else FLIGHT
        )
