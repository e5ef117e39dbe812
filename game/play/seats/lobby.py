"""A lobby's seats: how they are first laid out, and what each request makes of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import assert_never

from game.cast import RIVAL_BY_RUNNER, RUNNERS
from game.names import clean_name, same_name
from game.play.seats import requests
from game.play.seats.devices import NO_PHONE_YET, Device
from game.play.seats.entrant import STAND_IN, Entrant, Presence
from game.play.seats.regulars import named
from game.play.seats.seating import MOST_AT_ONE_SCREEN, Seating
from game.records.record import HUMAN
from game.rules.numbers import BOX_SEATS
from game.rules.setup import FEWEST_SEATS, MOST_SEATS

Arranger = Callable[[Seating, Seating], Seating]
"""A fixed lobby's say: from the seats before and after a request, the seats as they must be."""

FIRST_LINEUP = tuple(map(Entrant, (HUMAN, "easy", "easy", "normal")))


def with_people(remembered: Sequence[Entrant], people: Sequence[Entrant]) -> list[Entrant]:
    """A line-up to remember, with these people in place of its own."""
    bots = [each for each in remembered if not each.is_human]
    return [*people, *(bots if len(people) + len(bots) >= FEWEST_SEATS else FIRST_LINEUP[1:])][:MOST_SEATS]


def without_guests(entrants: Iterable[Entrant]) -> list[Entrant]:
    """A line-up for this PC to remember: bots keep the guests' seats, so that nobody gets their names."""
    return [_as_runner(Entrant(STAND_IN), each.runner) if each.is_remote else each for each in entrants]


def for_one_screen(entrants: Sequence[Entrant], own: Iterable[int], *, lend: bool) -> list[Entrant]:
    """A race's entrants, of whom the first four of the seats `own` are at this PC.

    The rest of `own` wait for phones, and with `lend`, bots play for them meanwhile.
    """
    seated = list(entrants)
    for count, seat in enumerate(own):
        each = seated[seat]
        if count >= MOST_AT_ONE_SCREEN:
            is_lent = lend or each.has_stand_in
            seated[seat] = replace(each, device=NO_PHONE_YET, presence=Presence.AWAY, has_stand_in=is_lent)
        elif each.is_remote:
            seated[seat] = replace(each, device=None, presence=Presence.HERE)
    return seated


def usual_lobby(lineup: Sequence[Entrant], opener: Device) -> Seating:
    """The line-up, in which people with no device wait for one. The `opener` is given a seat."""
    seating = Seating((None,) * MOST_SEATS, is_lobby=True, asks_who_is_ready=True)
    for seat, each in enumerate(lineup[:MOST_SEATS]):
        if each.is_local and seating.is_screen_full:
            each = Entrant(STAND_IN, runner=each.runner)
        player = each.player if each.is_human or each.level else STAND_IN
        presence = Presence.VACANT if each.is_human and not each.device else Presence.HERE
        runner = _free_runner(seating, each.rival.runner if each.rival else each.runner)
        entrant = replace(each, player=player, presence=presence, former=(), lost_runner="")
        seating = seating.with_entrant(seat, _as_runner(entrant, runner))
    entrants = seating.entrants
    own = [seat for seat, each in enumerate(entrants) if each.is_local]
    # A table of phones has chosen to leave this PC out.
    if seating.held_by(opener) or (not own and any(each.is_human for each in entrants)):
        return seating
    seat = min(own, key=lambda seat: entrants[seat].device is not None, default=0)
    return _seated(seating, seat, opener, "")


def fixed_lobby(entrants: Sequence[Entrant]) -> tuple[Seating, Arranger]:
    """A lobby of exactly these seats, in which newcomers get only those that are vacant."""

    def arrange(_before: Seating, after: Seating) -> Seating:
        for seat, each in enumerate(after.entrants):
            if entrants[seat].is_human and not each.is_human:
                after = after.with_entrant(seat, Entrant(HUMAN, runner=each.runner, presence=Presence.VACANT))
        return after

    taken = tuple(seat for seat, each in enumerate(entrants) if each.presence is not Presence.VACANT)
    return Seating(tuple(entrants), is_lobby=True, is_fixed=True, reserved=taken), arrange


def after_request(seating: Seating, device: Device, request: requests.LobbyRequest) -> Seating:
    """The lobby once a request that it allows has been carried out."""
    if isinstance(request, requests.TableRequest):
        return _filled(seating) if isinstance(request, requests.FillTable) else _shrunk(seating)
    seat = seating.seat_of(device) if request.seat is None else request.seat
    if isinstance(request, requests.Sit) and device.is_remote:
        seat = seating.next_free(device, clean_name(request.name or ""))
    assert seat is not None
    was = seating.seats[seat]
    match request:
        case requests.Sit():
            seating = _seated(seating, seat, device, clean_name(request.name or ""))
            if regular := named(seating.regulars, request.name or ""):
                seating = _as_regular(seating, device, seat, regular)
            wish = request.runner or ""
            # A wish from another day, or from before the table filled, takes no person's runner.
            is_spare = wish in seating.spare_runners(seat, from_rivals=True)
            may_have = is_spare and seating.allows(device, requests.ChooseRunner(wish, seat))
            return _with_runner(seating, seat, wish) if may_have else seating
        case requests.Stand():
            return after_request(seating, device, requests.SetBot(STAND_IN, seat))
        case requests.SetBot(level):
            bot = was if was and not was.is_human else Entrant(STAND_IN)
            runner = was.runner if was else _free_runner(seating)
            return seating.with_entrant(
                seat, _as_runner(replace(bot, player=level), runner) if level else None
            )
    assert was
    match request:
        case requests.Rename(name):
            return seating.with_entrant(seat, replace(was, name=clean_name(name)))
        case requests.SetHandicap(handicap):
            return seating.with_entrant(seat, replace(was, handicap=handicap))
        case requests.ChooseRunner(runner):
            return _with_runner(seating, seat, runner)
        case requests.ChooseRegular(name):
            regular = named(seating.regulars, name)
            assert regular
            return _as_regular(seating, device, seat, regular)
        case requests.Ready(is_ready):
            return seating.with_entrant(seat, replace(was, says_ready=is_ready, lost_runner=""))
        case _:
            assert_never(request)


def _filled(seating: Seating) -> Seating:
    """The new rivals have the level of the last bot."""
    level = next((each.level for each in reversed(seating.entrants) if each.level), STAND_IN)
    for seat in (seat for seat, each in enumerate(seating.seats) if each is None):
        seating = seating.with_entrant(seat, _as_runner(Entrant(level), _free_runner(seating)))
    return seating


def _shrunk(seating: Seating) -> Seating:
    entrants = seating.entrants
    staying = sorted(range(len(entrants)), key=lambda place: not entrants[place].is_human)[:BOX_SEATS]
    empty = (None,) * (len(seating.seats) - len(staying))
    return replace(seating, seats=(*(entrants[place] for place in sorted(staying)), *empty))


def _with_runner(seating: Seating, seat: int, runner: str) -> Seating:
    """Whoever has the runner gets the seat's. One who looks through them all disturbs only one person."""

    def swap(wanted: str, lost: str) -> Seating:
        was, after = seating.entrants[seating.place_in_race(seat)], seating
        for other, each in enumerate(seating.seats):
            if each and each.runner == wanted:
                owed = lost if each.is_human and each.presence is not Presence.VACANT else ""
                after = after.with_entrant(other, replace(_recast(each, was.runner), lost_runner=owed))
        return after.with_entrant(seat, replace(_recast(was, wanted), lost_runner=""))

    held = seating.entrants[seating.place_in_race(seat)].runner
    if owner := next((each for each in seating.entrants if each.lost_runner == held), None):
        seating = swap(owner.runner, "")
    return swap(runner, runner)


def _as_regular(seating: Seating, device: Device, seat: int, regular: Entrant) -> Seating:
    """The seat's person as this regular. A bot gets any other seat that was waiting for them."""
    for other, each in enumerate(seating.seats):
        if each and other != seat and each.is_human and same_name(each.name, regular.name):
            seating = after_request(seating, device, requests.Stand(other))
    was = seating.seats[seat]
    assert was
    handicap = was.handicap if seating.is_fixed else regular.handicap
    seating = seating.with_entrant(seat, replace(was, name=regular.name, hat=regular.hat, handicap=handicap))
    spare = seating.spare_runners(seat, from_rivals=not (seating.is_fixed and device.is_remote))
    return _with_runner(seating, seat, regular.runner) if regular.runner in spare else seating


def _seated(seating: Seating, seat: int, device: Device, name: str) -> Seating:
    """A seat's name, hat and head start stay only with the person whom they were meant for."""
    was = seating.seats[seat]
    is_theirs = was and name and same_name(was.name, name)
    if was and was.is_human and (is_theirs or not (was.is_remote or (was.name and device.is_remote))):
        entrant = replace(was, name=name or was.name, device=device, presence=Presence.HERE, says_ready=None)
    else:
        entrant = Entrant(HUMAN, name, was.runner if was else _free_runner(seating), device)
    return seating.with_entrant(seat, entrant)


def _as_runner(entrant: Entrant, runner: str) -> Entrant:
    """A bot becomes the rival that its runner is, at the level that it had."""
    player = RIVAL_BY_RUNNER[runner].at(entrant.level) if entrant.level else entrant.player
    return replace(entrant, player=player, runner=runner)


def _recast(entrant: Entrant, runner: str) -> Entrant:
    """A bot that is no rival plays as before, whatever its runner."""
    return _as_runner(entrant, runner) if entrant.rival else replace(entrant, runner=runner)


def _free_runner(seating: Seating, wanted: str = "") -> str:
    free = [runner for runner in RUNNERS if all(each.runner != runner for each in seating.entrants)]
    return wanted if wanted in free else free[0]
