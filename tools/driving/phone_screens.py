"""Every screen of the phone's page, one after another. Each is named while the page shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, product
from random import Random

from game.bots import make_bot
from game.courses.setups import build_setup
from game.modes.cup.standings import Cup
from game.modes.custom.drafting import begin_draft
from game.modes.custom.preview import preview_of
from game.net.protocol import Program
from game.net.room.room import Room
from game.play.seats.authority import CLAIM_SECONDS
from game.play.seats.devices import MOUSE
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.lobby import FIRST_LINEUP, fixed_lobby, usual_lobby
from game.play.seats.requests import FillTable, Judge, Sit
from game.play.seats.seating import HouseRules, RacePick
from game.records import Match
from game.rules import Ask, Decision, DiceOptions, Handicap, Race, Use
from tools.driving.own_setups import FULL_FRIDAY
from tools.driving.phones import Guest, hold
from tools.driving.playing import seated
from tools.driving.recorded_races import decision_of, new_match, play_bots
from tools.driving.screens import WIDEST_NAME, regulars
from tools.driving.situations import (
    PUBLISHED,
    Kind,
    crowded,
    each_new_decision,
    every_house_rule,
    match_where,
    setup_that_asks,
)

_NAMES = ("Оля", WIDEST_NAME, "Sam", "Володимир", "Grandma", "Sam", "Ірина", "Max")


def seat_in(
    room: Room, guest: Guest, match: Match, seat: int | None, names: Sequence[str] = (WIDEST_NAME,)
) -> None:
    """The other seats are held by people at the PC, who do nothing."""
    people = seated(*[MOUSE] * len(match.record.runners))
    entrants = [replace(each, name=name) for each, name in zip(people, cycle(names))]
    if seat is not None:
        entrants[seat] = replace(entrants[seat], device=guest.member.device)
    hold(room, match, entrants)
    guest.settle()


def _shape(decision: Decision) -> object:
    """What the page's controls for it depend on, whichever card asks."""
    options = decision.options
    if isinstance(options, DiceOptions):
        return decision.ask, bool(options.offered), options.most == 1
    return decision.ask, decision.ask is Ask.PUSH and any(isinstance(option, Use) for option in options)


def each_decision(room: Room, guest: Guest, *, of_every_card: bool) -> Iterator[tuple[Match, int, Kind]]:
    """Each kind of decision, with 25 dice a seat."""
    seen: set[Kind] = set()
    shapes = set()
    for setup_id, limit in product(PUBLISHED, (14, 7)):
        for match, seat, kind in each_new_decision(crowded(setup_id, limit), seen, range(2)):
            shape = _shape(decision_of(match.race, seat))
            if of_every_card or shape not in shapes:
                shapes.add(shape)
                seat_in(room, guest, match, seat)
                yield match, seat, kind


def _lobby(room: Room, guest: Guest, entrants: list[Entrant]) -> None:
    waiting = [
        replace(each, presence=Presence.VACANT) if each.is_human and not each.device else each
        for each in entrants
    ]
    room.session.open_lobby(*fixed_lobby(waiting))
    room.seats.update(preview=preview_of(FULL_FRIDAY.build(), 3), rules=HouseRules(False, False, 300))
    guest.settle()


def _seats_in_dispute(room: Room, guest: Guest, match: Match) -> Iterator[str]:
    seats = room.seats
    others = [room.door.enrol(f"other {number}", Program.PAGE).device for number in range(3)]
    for other in others:
        seats.enrol(other)
    seats.connect(others[2])
    hold(room, match, seated(*others, MOUSE, name=WIDEST_NAME))
    seats.remove(others[1])
    seats.tick(CLAIM_SECONDS, {}, ())
    guest.settle()
    yield "offers"
    guest.touch("confirm")
    yield "claimed"
    seats.request(others[2], Judge(guest.member.device, True))
    seats.connect(others[0])
    seats.request(others[0], Sit(0))
    seats.request(guest.member.device, Sit(1))
    seats.disconnect(others[2])
    seats.tick(CLAIM_SECONDS, {}, ())
    seats.enrol(claimant := room.door.enrol("claimant", Program.PAGE).device)
    seats.request(claimant, Sit(2))
    guest.until(lambda: guest.spot("#agree"))
    yield "judging"


def other_screens(room: Room, guest: Guest) -> Iterator[str]:
    _lobby(room, guest, seated(MOUSE, "human", "pip@hard", "human"))
    yield "join"
    guest.page.fill("#name", WIDEST_NAME)
    guest.touch("confirm")
    yield "seated"
    room.seats.regulars.kept = regulars()
    room.session.open_lobby(usual_lobby(FIRST_LINEUP, MOUSE))
    room.seats.request(MOUSE, FillTable())
    guest.until(lambda: guest.spot('[data-touch="regular"]'))
    yield "regulars"
    guest.touch("regular")
    guest.touch("confirm")
    yield "ready"
    begin_draft(room.seats, FULL_FRIDAY, Random(1))
    while not room.seats.state.drafts_now(guest.member.device):
        room.seats.skip_turn()
    guest.settle()
    guest.tap("#draft details:not(.picked) summary")
    yield "draft"
    guest.press('#draft details[open] [data-touch="pick-card"]')
    guest.until(lambda: not room.seats.state.drafts_now(guest.member.device))
    room.seats.finish_draft()
    guest.settle()
    yield "drafted"
    _lobby(room, guest, seated(MOUSE, "easy"))
    yield "full"
    room.seats.update(rules=HouseRules())
    cup = Cup.begin(3, [Handicap()] * 4)
    yield from _seats_in_dispute(room, guest, new_match(build_setup("race-1"), seated(*["human"] * 4), 1))
    match = new_match(replace(build_setup("race-1"), name="Friday"), seated(*["human"] * 4), 1, cup.tags())
    seat_in(room, guest, match, 1)
    yield "first-roll"
    guest.touch("confirm")
    yield "first-push"
    guest.touch("hint")
    guest.until(lambda: guest.prompt and guest.prompt.hint)
    guest.until(lambda: guest.spot("#confirm"))
    yield "hint"
    guest.touch("hint")
    guest.touch("pass")
    yield "waiting"
    for panel in ("dice", "cards", "race", "help"):
        guest.tap(f"#open-{panel}")
        if panel == "help":
            guest.page.evaluate("document.querySelectorAll('details').forEach((page) => page.open = true)")
        yield panel
    guest.touch("stand")
    yield "stand-in"
    for ask in (Ask.MOVE, Ask.SHOP):
        running = match_where(build_setup("race-1"), [None, ask], from_round=4)
        seat_in(room, guest, running, 1)
        yield f"plain-{ask.id}"
    guest.touch("pass")
    yield "done"
    seat_in(room, guest, running, None)
    yield "watching"
    seat_in(room, guest, new_match(every_house_rule(), seated(*["human"] * 2), 1), 1)
    guest.until(lambda: guest.page.is_visible("#toast.notice"))
    yield "house-rules"
    guest.touch("confirm")
    yield "sprint"
    play_bots(match, [make_bot("baseline", 1, seat) for seat in range(4)])
    for name, seat in (("won", match.race.winner), ("lost", match.race.table.standings()[-1])):
        seat_in(room, guest, match, seat)
        yield name
    room.seats.update(asks_who_is_ready=True)
    guest.touch("ready")
    yield "staying"
    room.seats.update(asks_who_is_ready=False)
    picker = match.race.table.standings()[-1]
    room.seats.update(pick=RacePick(picker))
    guest.until(lambda: guest.spot("[data-touch=pick-race]"))
    yield "cup-offers"
    guest.tap("[data-touch=pick-race]")
    guest.until(lambda: room.seats.state.pick == RacePick(picker, 0))
    room.seats.update(pick=RacePick(picker, 1, is_overruled=True, is_shown=True))
    guest.until(lambda: guest.spot(".next-race details[open] summary"))
    yield "cup-next-race"


def full_table_screens(room: Room, guest: Guest, seats: int) -> Iterator[str]:
    """The screens that grow with the seats. The phone has the last."""
    own, rivals = seats - 1, [None] * (seats - 1)
    match = new_match(build_setup("race-1"), seated(*["human"] * seats), 1)
    seat_in(room, guest, match, own, _NAMES)
    guest.touch("confirm")
    yield "push"
    guest.touch("pass")
    yield "waiting"
    for name, setup, ask, number in (
        ("first-move", build_setup("race-1"), Ask.MOVE, 1),
        ("recap", build_setup("race-1"), Ask.DRAW, 3),
        ("rival", setup_that_asks(Ask.RIVAL), Ask.RIVAL, 1),
        ("shop", build_setup("race-1"), Ask.SHOP, 3),
    ):
        seat_in(room, guest, match := match_where(setup, [*rivals, ask], number), own, _NAMES)
        yield name
    guest.touch("pass")
    yield "done"
    guest.tap("#open-race")
    yield "race"
    guest.tap("#back")
    seat_in(room, guest, match, None, _NAMES)
    yield "watching"
    seat_in(room, guest, match_where(crowded(), [*rivals, Ask.MOVE], fits=_all_have_swords), own, _NAMES)
    guest.until(lambda: guest.page.is_visible("#toast.fight"))
    yield "fight"


def _all_have_swords(race: Race) -> bool:
    return all(player.swords for player in race.table.players)
