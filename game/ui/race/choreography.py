"""How each event looks and sounds. A script changes what is shown only once its cause has landed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.typing import Point

from game.i18n import _
from game.rules import Die, Face, Piece, Zone, events
from game.rules.movement import Gait
from game.ui import text
from game.ui.art.icons import icon
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.dice.faces import face_sprite
from game.ui.palette import CORAL, CREAM, DICE, GOLD, MINT, OUTLINE, PINK, SEATS
from game.ui.race.bars import fan_cells
from game.ui.race.commentary import tell
from game.ui.race.panel import Panel
from game.ui.race.playback import Script
from game.ui.race.words import GAIN_ICONS, seat_mark

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_HOP, _FLIGHT, _STAGGER, _READ = 0.17, 0.36, 0.05, 0.45
_STRIDE, _LONGEST_RUN = 0.2, 2.4
_MOST_IN_FLIGHT = 6
_PHOTO_FINISH_STEPS = 2
_SPRAY = ((0xBF, 0xE8, 0xFF), (0xFF, 0xFF, 0xFF), SEATS[1])
_FLAMES = (GOLD, CORAL, DICE[Die.ORANGE])
_CONFETTI = (*SEATS, PINK, MINT, CREAM)
_COUNTER_OF = {"water-foot": "foot"}
_CHIMES = {"coin": Sound.COIN, "credit": Sound.CREDIT, "fan": Sound.FAN, "hand": Sound.FAN}


def script_for(arena: "Arena", event: events.Event) -> Script:
    if isinstance(event, events.TableEvent):
        arena.record(event)
        yield from _table_script(arena, event)
        return
    panel = arena.panels[event.seat]
    if tell(arena.shown.setup, event):
        panel.notes.append(event)
    arena.record(event)
    if card := getattr(event, "card", None):
        _light_up(arena, panel, card)
    yield from _seat_script(arena, panel, event)
    panel.sync_tray()


def _seat_script(arena: "Arena", panel: Panel, event: events.SeatEvent) -> Script:
    match event:
        case events.Rolled():
            yield from _toss(arena, panel, event)
            return
        case events.Busted():
            yield from _bust(arena, panel, event)
            return
        case events.DiceMoved():
            # Drawing stands between a press and its toss, so it is brisk.
            seconds = _FLIGHT if event.to is Zone.DISCARD else _HOP
            yield from _carry(arena, panel, event.pieces, panel.zone_rect(event.to).center, seconds)
        case events.Placed():
            start = arena.source_of(event.piece.die) if event.source is None else panel.at.tray.center
            yield from _deliver(arena, panel, event.piece, start, Sound.HIT)
        case events.Gained():
            yield from _pay(arena, panel, event)
        case events.Moved():
            yield from _run(arena, panel, event)
        case events.Finished():
            yield from _finish(arena, panel)
        case events.DieGained():
            yield from _spend(arena, panel, event.coins, event.credits, arena.source_of(event.die))
            yield from _deliver(
                arena, panel, Piece(event.die, Zone.DISCARD), arena.source_of(event.die), Sound.BUY
            )
        case events.DiceLost():
            arena.play(Sound.LOSE_DIE, event.seat)
            yield from _carry(arena, panel, event.pieces, arena.source_of(event.pieces[0].die), _FLIGHT * 1.4)
        case events.DieGiven():
            rival = arena.panels[event.rival]
            yield from _carry(arena, panel, [event.piece], rival.at.discard.center, _FLIGHT * 2)
        case events.RewardTaken():
            arena.reward_spots[event.seat] = event.place
        case events.Affected() | events.SoldOut():
            arena.play(Sound.ABILITY if isinstance(event, events.Affected) else Sound.REFUSE, event.seat)
            yield 2 * _READ
    arena.shown.apply(event)


def _light_up(arena: "Arena", panel: Panel, card: Die) -> None:
    symbol = next((piece for piece in panel.state.active if piece.die is card and piece.is_symbol), None)
    if symbol:
        panel.effects.burst(panel.spot_of(symbol), (DICE[card], GOLD, CREAM), 8, arena.px(40))


def _carry(arena: "Arena", panel: Panel, pieces: Sequence[Piece], goal: Point, seconds: float) -> Script:
    flying = pieces[:_MOST_IN_FLIGHT]
    for n, piece in enumerate(flying):
        picture = face_sprite(piece.die, piece.face or Face.SYMBOL, arena.px(36))
        end = goal[0] + (n - (len(flying) - 1) / 2) * arena.px(34), goal[1]
        panel.effects.fly(picture, panel.spot_of(piece), end, seconds, n * seconds / 14)
    panel.leaving = list(pieces)
    panel.sync_tray()
    yield seconds * (1 + len(flying) / 14)
    panel.leaving = []


def _deliver(arena: "Arena", panel: Panel, piece: Piece, start: Point, sound: Sound) -> Script:
    picture = face_sprite(piece.die, piece.face or Face.SYMBOL, arena.px(46))
    panel.effects.fly(picture, start, panel.spot_of(piece, arriving=True), _FLIGHT * 1.3)
    yield _FLIGHT * 1.3
    arena.play(sound, panel.seat)


def _toss(arena: "Arena", panel: Panel, event: events.Rolled) -> Script:
    tray = panel.tray
    if event.card is None:
        panel.notes.clear()
    tray.toss([(piece.die, piece.face) for piece in event.results], slow=event.could_bust)
    arena.play(Sound.TOSS, event.seat)
    arena.rumble(event.seat, 0.3, 0.12)
    if arena.calm:
        tray.finish()
        yield 2 * _READ
    elif event.could_bust and panel.entrant.is_human:
        yield 0.8
        arena.play(Sound.SUSPENSE, event.seat)
    while not tray.settled:
        yield 0.02
    hits = [piece for piece in event.results if piece.face]
    if event.could_bust and hits:
        arena.play(Sound.SAFE, event.seat)
    yield 0.16 if hits else 0.3
    hop = min(_HOP, 0.8 / max(1, len(hits)))
    for piece in hits:
        picture = face_sprite(piece.die, piece.face, min(tray.die_size, arena.px(63)))
        panel.effects.fly(picture, tray.take(piece.die, piece.face), panel.spot_of(piece, arriving=True), hop)
        yield hop
        arena.play(Sound.HIT, event.seat)
        arena.shown.apply(replace(event, results=(piece,)))


def _bust(arena: "Arena", panel: Panel, event: events.Busted) -> Script:
    arena.shown.apply(event)
    panel.busted_for = 0.0
    panel.effects.burst(panel.at.tray.center, (CORAL, GOLD, OUTLINE), 22, panel.at.tray.height * 0.6)
    arena.board.figures[event.seat].strike(Pose.BUST, 2.0)
    arena.play(Sound.BUST, event.seat)
    arena.rumble(event.seat, 1.0, 0.4)
    yield 0.75
    arena.play(Sound.CHEER, event.seat)


def _pay(arena: "Arena", panel: Panel, event: events.Gained) -> Script:
    state, gain = panel.state, event.gain
    start: Point = panel.at.active.center
    if event.card is not None:
        arena.play(Sound.ABILITY, event.seat)
        start = next((panel.spot_of(piece) for piece in state.active if piece.die is event.card), start)
    elif event.from_space:
        start = arena.board.spot_of(arena.reward_spots.get(event.seat, state.place))
    elif gain.fans:
        start = panel.at.tray.center
    elif gain.credits or gain.hand_tokens:
        cells = fan_cells(arena.app.metrics, arena.at.fans, arena.shown.setup)
        start = cells[min(state.fans, len(cells) - 1)].center
    counters = panel.counter_rects()
    marks = [mark for name, mark in GAIN_ICONS.items() for _ in range(min(4, getattr(gain, name)))]
    for n, mark in enumerate(marks):
        goal = counters[_COUNTER_OF.get(mark, mark)].center
        panel.effects.fly(icon(mark, arena.px(36)), start, goal, _FLIGHT, n * _STAGGER)
    yield _FLIGHT + len(marks) * _STAGGER + (0.15 if event.card else 0)
    for mark in dict.fromkeys(marks):
        arena.play(_CHIMES.get(mark, Sound.HIT), event.seat)


def _spend(arena: "Arena", panel: Panel, coins: int, credits: int, goal: Point) -> Script:
    marks = ["coin"] * min(3, coins) + ["credit"] * min(3, credits)
    for n, mark in enumerate(marks):
        panel.effects.fly(
            icon(mark, arena.px(34)), panel.counter_rects()[mark].center, goal, _FLIGHT, n * _STAGGER
        )
    if marks:
        arena.play(Sound.COIN, panel.seat)
        yield _FLIGHT


def _run(arena: "Arena", panel: Panel, event: events.Moved) -> Script:
    board, seat = arena.board, event.seat
    figure, track = board.figures[seat], arena.shown.setup.track
    arena.reward_spots.pop(seat, None)
    yield from _spend(arena, panel, event.coins, event.credits, board.spot_of(figure.place))
    pace = min(_STRIDE, _LONGEST_RUN / max(1, len(event.route)))
    behind = [other for other in board.figures if track.rank(other.place) > track.rank(figure.place)]
    flying = False
    if not event.route:
        yield _READ
    for n, stride in enumerate(event.route):
        leaps = stride.gait is Gait.SHORTCUT or figure.is_far(stride.place)
        swims = stride.gait is Gait.SWIM and not flying
        seconds = 0.65 if leaps else pace * (0.7 if flying else 1.3 if swims else 1)
        pose = Pose.JETPACK if flying else Pose.SWIM if swims else Pose.RUN
        if not flying or leaps:
            arena.play(Sound.SHORTCUT if leaps else Sound.SPLASH if swims else Sound.STEP, seat)
        if swims or flying:
            panel.effects.burst(board.spot_of(figure.place), _FLAMES if flying else _SPRAY, 7, arena.px(34))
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
    spot = arena.board.spot_of(arena.board.figures[panel.seat].place)
    box = label.get_rect(center=(spot.x, spot.y - arena.px(56)))
    panel.effects.rise(label, box.clamp(arena.at.course.inflate(0, -2 * label.height)).center)


def _finish(arena: "Arena", panel: Panel) -> Script:
    figure = arena.board.figures[panel.seat]
    figure.strike(Pose.VICTORY, 2.0)
    panel.effects.burst(arena.board.spot_of(figure.place), _CONFETTI, 36, arena.px(130), 1.0)
    arena.play(Sound.CHEER, panel.seat)
    if not arena.shown.is_last_round:
        arena.play(Sound.LAST_ROUND)
        arena.banner.show(lambda: _("Last round!"), 1.5)
    yield 0.6


def _table_script(arena: "Arena", event: events.TableEvent) -> Script:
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
                panel.effects.burst(panel.counter_rects()["sword"].center, _FLAMES, 14, arena.px(50))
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
            middle = board.spot_of(first).lerp(board.spot_of(second), 0.5)
            frame.center = round(middle.x), round(middle.y) - arena.px(20)
            return frame.clamp(board.view.rect)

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
            (area.left + area.width * share, area.top + area.height * 0.3), _CONFETTI, 26, arena.px(170), 1.2
        )
        yield 0.3
