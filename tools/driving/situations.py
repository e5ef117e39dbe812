"""Real moments of races, found by playing until they come up. The gallery draws them too."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import Any

from game.bots import make_bot
from game.cast import RIVALS, RUNNERS
from game.courses.setups import build_setup
from game.modes.custom.choice import RaceChoice
from game.modes.season.offers import offers, setup_of
from game.modes.season.perks import MOST_PERKS, WARES
from game.modes.season.run import RACES, Finish, Season
from game.modes.season.twists import TIERS
from game.play.link.ending import is_idle_choice
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS, Device
from game.play.seats.devices import Kind as DeviceKind
from game.play.words.perks import perk_text
from game.records import Match
from game.rules import COLOURS, Action, Ask, Decision, Die, Gain, Numbers, Race, Setup, Use, house_rules
from game.rules.own_cards import LONGEST_NAME
from game.ui.scene import Scene
from game.ui.scenes.race import RaceScene
from tools.driving.driver import Driver
from tools.driving.playing import act, open_race, race_of, record_of, seated
from tools.driving.random_setups import random_design
from tools.driving.recorded_races import decision_of, new_match
from tools.driving.screens import WIDEST_NAME

PUBLISHED = [f"race-{number}" for number in range(1, 8)]
"""Between them, these hold all 56 cards."""

MIXES = [
    (1, 0, 7),
    (1, 2, 2),
    (2, 0, 3),
    (2, 3, 3),
    (3, 0, 5),
    (4, 1, 0),
    (4, 2, 2),
    (0, 8, 0),
    (0, 3, 3),
    (0, 3, 1),
]
"""Tables that are laid out differently, as `mixed_table` takes them."""

Kind = tuple[Ask, str | None, str]
"""A question, the card that asks it, and for a shop its set-up."""

_MIXED = ("baseline", "random")
"""Half by plan and half by chance, so that busts and rare abilities come up."""
_POOL = (Die.LIGHT_GREY,) * 6 + (Die.DARK_GREY,) * 3 + COLOURS * 2
_WHERE_ASKED = {
    Ask.RESCUE: "race-6",
    Ask.UNSETTLE: "race-4",
    Ask.SHOW: "race-7",
    Ask.BORROW: "race-3",
    Ask.RIVAL: "race-6",
    Ask.GIVE: "race-6",
    Ask.PAYMENT: "race-5",
    Ask.GAIN: "race-2",
}


def crowded(setup_id: str = "race-1", limit: int = 14, **changes: Any) -> Setup:
    """A set-up in which each player begins with 25 dice, of every kind."""
    numbers = Numbers(starting_dice=_POOL, limit=limit, box=(30, 16, 1, *[18] * 8))
    return replace(build_setup(setup_id, **changes), numbers=numbers)


def setup_that_asks(ask: Ask) -> Setup:
    """With a small hand where the question needs a bust or a lean round."""
    limit = 9 if ask in (Ask.RESCUE, Ask.DISCARD, Ask.PAYMENT) else 14
    return crowded(_WHERE_ASKED.get(ask, "race-1"), limit)


def four_devices(driver: Driver) -> list[Device]:
    if not driver.pads:
        driver.app.reset(Scene(driver.app))
        driver.plug()
    return [next(iter(driver.pads)), LEFT_KEYS, RIGHT_KEYS, MOUSE]


def mixed_table(driver: Driver, people: int, phones: int, rivals: int) -> list[str | Device]:
    """The players of a table: people at this PC, then phones, then the rivals whose runners are left."""
    guests = [Device(DeviceKind.PHONE, number) for number in range(1, phones + 1)]
    for guest in guests:
        driver.app.session.seats.enrol(guest)
        driver.app.session.seats.connect(guest)
    cast = list(RIVALS.values())[people + phones :][:rivals]
    return [*four_devices(driver)[:people], *guests, *(rival.at("easy") for rival in cast)]


def _action(race: Race, seat: int, chance: Random, bots: Sequence[str] = _MIXED) -> Action:
    bot = make_bot(chance.choice(bots), chance.getrandbits(30), seat)
    return bot.choose(race.view(seat), decision_of(race, seat))


def match_where(
    setup: Setup,
    asks: Sequence[Ask | None],
    from_round: int = 1,
    fits: Callable[[Race], bool] = lambda race: True,
    bots: Sequence[str] = _MIXED,
) -> Match:
    """A match in which each seat faces its `Ask` at once. None means that it may do anything."""
    for seed in range(400):
        match, chance = new_match(setup, seated(*["human"] * len(asks)), seed), Random(seed)
        race = match.race
        while race.winner is None and race.round < from_round + 8:
            there = [
                seat
                for seat in race.waiting_seats()
                if race.round >= from_round and decision_of(race, seat).ask is asks[seat]
                if not is_idle_choice(race, seat)  # The host would pass it.
            ]
            if len(there) == sum(ask is not None for ask in asks) and fits(race):
                return match
            seat = chance.choice([s for s in race.waiting_seats() if s not in there] or there)
            match.apply(seat, _action(race, seat, chance, bots))
    raise AssertionError(f"{asks} never came up")


def show(
    driver: Driver, match: Match, players: Sequence[str | Device], widest_names: bool = False
) -> RaceScene:
    scene = open_race(
        driver, *players, setup=match.record.setup, match=match, name=WIDEST_NAME * widest_names
    )
    driver.step(dt=1)
    return scene


def _kind_of(setup: Setup, decision: Decision) -> Kind:
    uses = [use for use in decision.options if isinstance(use, Use)] if decision.ask is Ask.PUSH else []
    card = uses[0].piece.die if uses else decision.card
    card_id = None if card is None else setup.card(card).id if card in COLOURS else card.id
    return decision.ask, card_id, setup.id if decision.ask is Ask.SHOP else ""


def each_new_decision(
    setup: Setup, seen: set[Kind], seeds: Iterable[int]
) -> Iterator[tuple[Match, int, Kind]]:
    """As `each_new_prompt`, with no window."""
    for seed in seeds:
        match, chance = new_match(setup, seated(*["human"] * 4), seed), Random(seed)
        while match.race.winner is None and match.race.round < 7:
            seat = chance.choice(match.race.waiting_seats())
            if (kind := _kind_of(setup, decision_of(match.race, seat))) in seen:
                match.apply(seat, _action(match.race, seat, chance))
            else:
                seen.add(kind)
                yield match, seat, kind


def each_new_prompt(
    driver: Driver,
    setup: Setup,
    seen: set[object],
    seeds: Iterable[int] = range(2),
    widest_names: bool = False,
) -> Iterator[tuple[RaceScene, int, Kind]]:
    """Play four people's races, and stop at each kind of decision of each card that is not yet in `seen`."""
    for seed in seeds:
        scene = open_race(
            driver, *four_devices(driver), setup=setup, seed=seed, name=WIDEST_NAME * widest_names
        )
        race, chance = race_of(scene), Random(seed)
        while race.winner is None and race.round < 7:
            seat = chance.choice(race.waiting_seats())
            kind = _kind_of(setup, decision_of(race, seat))
            if kind in seen:
                act(scene, seat, _action(race, seat, chance))
                continue
            seen.add(kind)
            for desk in scene.desks.values():
                desk.close_prompt()
            scene.arena.jump(record_of(scene).events())
            driver.step(dt=1)
            yield scene, seat, kind


_ROLL_CARDS = ["broken-cow", "pineapple-rocks", "pinch-eater", "cubasaurus", "the-cheese-stands-alone"]
_RUN_CARDS = ["cat-tastrophy", "captain-bark", "crabby", "punk-fruit", "batter-beaver", "ledercheesen", "bob"]


def hardest_roll() -> Match:
    asks = [Ask.DRAW, Ask.BORROW, Ask.PUSH, Ask.SHOW]
    return match_where(crowded("race-4", limit=20, cards=_ROLL_CARDS), asks, from_round=2)


def hardest_run() -> Match:
    return match_where(crowded("race-2", cards=_RUN_CARDS), [Ask.MOVE, Ask.SHOP, Ask.LOSE, Ask.GAIN], 2)


def finale_on_both_courses() -> Match:
    def fits(race: Race) -> bool:
        return sorted(player.place.lap for player in race.table.players) in ([0, 0, 1, 1], [0, 1, 1, 1])

    return match_where(crowded("grand-finale"), [Ask.MOVE] * 4, from_round=3, fits=fits)


def every_house_rule() -> Setup:
    """A sprint in which each rule is at the end of its range that takes most room, with the longest name."""
    highest: dict[str, Any] = {name: values[-1] for name, values in house_rules.RANGES.items()}
    numbers = Numbers(**highest)
    numbers = numbers.with_starting_dice({Die.LIGHT_GREY: 10, **dict.fromkeys(COLOURS, 1)})
    numbers = house_rules.with_supply(numbers, {Die.RED: 0, Die.BLUE: 20, Die.WHITE: 16})
    gifts = islice(
        cycle([Gain(), Gain(credits=10, hand_tokens=2), Gain(credits=3)]), house_rules.FAN_STEPS[-1]
    )
    cards = tuple(random_design(Random(die), die) for die in COLOURS[::3])
    numbers = replace(numbers, fan_track=tuple(gifts))
    return RaceChoice(cards=cards, numbers=numbers, name="W[die]{0}".ljust(LONGEST_NAME, "W")).build()


def most_perks() -> Setup:
    """A race of a Season's top tier, with the wordiest perks that act in every slot."""
    acting = (each for each, ware in WARES.items() if ware.perk.clauses)
    perks = sorted(acting, key=lambda each: -len(perk_text(WARES[each].perk)))[:MOST_PERKS]
    season = Season.begin("most perks", 1, RUNNERS[0], TIERS[-1])
    season = replace(season, perks=tuple(perks), finishes=(Finish(0, 1, 10, 3),) * (RACES - 2))
    return replace(setup_of(season, offers(season)[-1]), legs=build_setup().legs)


def perks_in_play(driver: Driver) -> Iterator[str]:
    """Each shot of such a race, and all that tells of its perks."""
    setup = most_perks()
    players = mixed_table(driver, 1, 0, len(setup.perks) - 1)
    for ask in (Ask.PUSH, Ask.MOVE, Ask.SHOP):
        match = match_where(setup, [ask, *[None] * len(players[1:])], 3, bots=["baseline"])
        scene = show(driver, match, players)
        yield ask.id
    arena, flow = scene.arena, driver.app.flow
    scene.pause()
    yield "pause"
    flow.race_log(arena)
    yield "log"
    for seat in (0, 1):
        flow.race_perks(arena.shown, arena.entrants, seat)
        yield f"seat-{seat + 1}"
