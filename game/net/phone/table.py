"""The open table as the page draws it: a seat's dice, the cards and the standings."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial

from game.i18n import _, speaking
from game.modes.cup.standings import Cup
from game.modes.cup.words import points_words
from game.net.phone.pictures import card_file, face_sprite, faces_of, portrait_sprite
from game.net.phone.spectator import Spectator
from game.net.protocol import Json
from game.play.prompts.controls import Sheet
from game.play.shown.perks import perks_of
from game.play.shown.state import Shown, Status
from game.play.words import explain
from game.play.words.cards import card_name, card_text
from game.play.words.marks import GAIN_ICONS
from game.play.words.story import STATUS_WORDS, bust_words, round_line
from game.play.words.terms import (
    ZONE_NAMES,
    dice_marks,
    die_title,
    distance_words,
    position_words,
    shown_face,
)
from game.rules import COLOURS, Ask, Card, Die, Setup, Zone
from game.rules.dice import FACES
from game.rules.numbers import BOX_SEATS

MOST_NAMED = BOX_SEATS - 1
"""How many rivals a phone has the room, or a screen reader the time, to name one by one."""
_MOST_APART = 6
"""More hits than this are stacked, like with like."""
_STATUS_MARKS = {Status.ROLLING: "die", Status.PASSED: "check", Status.BUSTED: "bust"}


def counters(shown: Shown, seat: int) -> list[str]:
    position, limit, credits, fans = shown.counters_of(seat)
    return [
        position_words(position) if position else "",
        f"{limit}[hand]",
        f"{credits}[credit]",
        f"{fans}[fan]",
    ]


def hits(shown: Shown, seat: int, asked: Ask | None) -> Json:
    state, totals = shown.seats[seat], shown.totals_of(seat, asked)
    always = ("coins",) if state.has_moved else ("feet", "coins")
    stacks = (
        Counter(state.active).items() if len(state.active) > _MOST_APART else [(p, 1) for p in state.active]
    )
    if state.status is Status.BUSTED and not state.active:
        mood, note = "bust", bust_words(state)
    elif state.status is Status.ROLLING and state.at_risk:
        mood, note = "risk", _("[risk] At risk")
    else:
        mood, note = "calm", "" if state.active or shown.running else _("Your hits go here")
    return {
        "dice": [
            {
                "face": face_sprite(piece.die, shown_face(shown.setup, piece.die, piece.face)),
                "badge": "check" if piece.used else "hourglass" * piece.borrowed,
                "count": f"×{count}" * (count > 1),
            }
            for piece, count in stacks
        ],
        "totals": [
            f"{getattr(totals, name)}[{icon}]"
            for name, icon in GAIN_ICONS.items()
            if getattr(totals, name) or name in always
        ],
        "mood": mood,
        "note": note,
    }


def piles(shown: Shown, seat: int) -> list[str]:
    zones = shown.seats[seat].zones
    return [
        f"{_(ZONE_NAMES[zone])}: {dice_marks(piece.die for piece in zones[zone])}"
        for zone in (Zone.DRAW, Zone.DISCARD)
        if zones[zone]
    ]


def zones(shown: Shown, seat: int) -> list[Json]:
    """A seat's dice, by where they lie."""
    setup = shown.setup

    def describe(zone: Zone) -> Json:
        counts = sorted(Counter(piece.die for piece in shown.seats[seat].zones[zone]).items())
        return {
            "title": f"[{zone.id}] {_(ZONE_NAMES[zone])}: {sum(count for _die, count in counts)}",
            "dice": [f"{count} × {die_title(setup, die)}" for die, count in counts],
        }

    return [describe(zone) for zone in Zone]


def glossary(shown: Shown, seat: int, names: Sequence[str]) -> list[Json]:
    setup = shown.setup.for_seat(seat)
    sheets = [explain.perk_sheet(shown, seat, perk) for perk in perks_of(setup, seat)]
    for rival, name in enumerate(names):
        if rival != seat and (lines := explain.perk_lines(shown.setup, rival)):
            sheets.append(Sheet(name, text=" ".join(lines)))
    sheets += [*explain.counter_sheets(setup, shown.seats[seat]).values(), explain.totals_sheet(setup)]
    sheets += [explain.zone_sheet(setup, zone) for zone in Zone]
    return [{"title": sheet.title, "text": sheet.text, "figures": []} for sheet in sheets]


def card(shown: Card, faces: list[str] | None = None) -> Json:
    """A card, whose die has the box's faces unless it is given others."""
    return {
        "colour": shown.die.id,
        "die": f"die-{shown.die.id}",
        "picture": card_file(shown),
        "name": card_name(shown),
        "price": shown.price,
        "text": card_text(shown),
        "example": explain.example_words(shown),
        "cost": f"{shown.price}[money]",
        "faces": faces or [face_sprite(shown.die, face) for face in FACES[shown.die]],
    }


@lru_cache(maxsize=8)
def cards(setup: Setup, language: str) -> list[Json]:
    with speaking(language):
        return [card(each, faces_of(setup, each.die)) for each in setup.cards]


def stock(shown: Shown, seat: int | None) -> list[str]:
    """What is left of each card's dice."""
    if seat is None:
        return [explain.stock_words(shown, die) for die in COLOURS]
    owned = Counter(piece.die for piece in shown.seats[seat].pool if not piece.borrowed)
    words = _("You own {owned}; {left} for sale.")
    return [words.format(owned=owned[die], left=shown.supply[die]) for die in COLOURS]


def order_at_round_start(shown: Shown) -> list[int]:
    """The seats, leader first, as they stood when the round began."""
    ranks = [
        shown.setup.track.rank(each.rounds[-1].began_at if each.rounds else each.place)
        for each in shown.seats
    ]
    return sorted(range(len(ranks)), key=ranks.__getitem__, reverse=True)


def rivals_that_matter(order: Sequence[int], seat: int | None) -> list[int]:
    """The leader and those nearest to the seat in `order`, or for a watcher those in front."""
    if seat is None:
        return sorted(order[:BOX_SEATS])
    own = order.index(seat)
    nearest = sorted(range(len(order)), key=lambda at: at and abs(at - own))
    return sorted([order[at] for at in nearest if at != own][:MOST_NAMED])


def recap(race: Spectator, seat: int) -> list[Json]:
    """What the rivals that matter did in the last round, for a seat that has yet to roll in this one."""
    shown, names = race.shown, race.names

    def describe(at: int) -> Json:
        state = shown.seats[at]
        return {
            "seat": at,
            "portrait": portrait_sprite(race.entrants[at].runner),
            "name": names[at],
            "story": round_line(shown.setup, names, state.rounds[-2]),
            "distance": distance_words(shown.setup.track.steps_to_go(state.place)),
        }

    return [
        race.shared(("recap", at), (race.versions[at], names), partial(describe, at))
        for at in rivals_that_matter(order_at_round_start(shown), seat)
        if len(shown.seats[at].rounds) > 1
    ]


def standings(race: Spectator, cup: Cup | None) -> list[Json]:
    shown, entrants, names, positions = race.shown, race.entrants, race.names, race.positions
    order, setup = shown.standings or sorted(range(len(entrants)), key=positions.__getitem__), shown.setup
    has_begun = bool(shown.counters_of(0)[0])

    def describe(seat: int) -> Json:
        state = shown.seats[seat]
        position, *others = counters(shown, seat)
        told = state.rounds[-1:] if shown.running else state.rounds[-2:-1]
        owned = (piece.die for piece in state.pool if not piece.borrowed and piece.die is not Die.START)
        story = "".join(round_line(setup, names, each) for each in told)
        is_at_stake = bool(state.active) and not (state.has_moved or shown.standings)
        return {
            "seat": seat,
            "portrait": portrait_sprite(entrants[seat].runner),
            "name": names[seat],
            "position": position,
            "distance": distance_words(setup.track.steps_to_go(state.place)),
            "status": _(STATUS_WORDS[state.status]) if shown.has_begun and not shown.standings else "",
            "stake": hits(shown, seat, None) if is_at_stake else None,
            "mark": _STATUS_MARKS.get(state.status, ""),
            "holds": " ".join(others),
            "dice": dice_marks(owned),
            "points": f"[trophy] {points_words(cup.points[seat])}" if cup and not shown.standings else "",
            "story": story if shown.running or not story else _("Last round: {story}").format(story=story),
        }

    return [
        race.shared(
            ("standing", seat),
            (race.versions[seat], positions[seat] * has_begun, names),
            partial(describe, seat),
        )
        for seat in order
    ]
