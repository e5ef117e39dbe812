"""The race's big moments, each staged from stated dice. The strips draw them, and tests watch them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice

from game.courses.setups import build_setup
from game.play.seats.devices import Device
from game.records import Match
from game.rules import PASS, Ask, Die, Face, Numbers, Place, events
from game.rules.dice import FACES
from game.rules.interpreter import after_move, on_run
from game.rules.movement import Gait, Stride
from game.rules.numbers import BOX_SEATS
from game.rules.perks import Perk
from game.rules.vocabulary import Deed, Measure
from game.ui.race.arena import Arena
from game.ui.scenes.race import RaceScene
from tools.driving import playing, situations
from tools.driving.driver import FRAME, Driver
from tools.driving.recorded_races import decision_of, new_match

Hits = tuple[Die, ...]
"""The dice that hit in a seat's first roll. Each shows its first face, but a dark grey one its foot."""

GREYS: Hits = (Die.LIGHT_GREY, Die.LIGHT_GREY, Die.DARK_GREY)


@dataclass(frozen=True)
class Moment:
    hits: Sequence[Hits]
    """For each of four seats. Any further seats have those of the last three again."""
    seconds: float
    begins: Callable[[Arena], object] = lambda arena: arena.shown.running
    steps_to_go: int | None = None
    """Where everyone stands, if not at the start."""
    cards: Sequence[str] = ()
    """Those that replace the first race's."""
    has_a_last_push: bool = False
    """Whether the second seat pushes on, and busts, once the first has passed."""
    perks: Sequence[tuple[Perk, ...]] = ((), ())
    """Those of the first seat, and of each of the others."""


def _is_running(arena: Arena) -> bool:
    return arena.board.figures[0].is_running


def _swords(*counts: int) -> list[Hits]:
    return [(*GREYS, *[Die.RED] * count) for count in counts]


_CATS, _DINOSAURS = (Die.WHITE,) * 3, (Die.PURPLE,) * 2
_CATNIP = Perk("catnip", "Catnip", (on_run(Deed.FEET, 1, Measure.WHITE),))
_PALETTE = Perk("palette", "Palette", (on_run(Deed.COINS, 1, Measure.COLOURS),))
_PEDOMETER = Perk("pedometer", "Pedometer", (after_move(Deed.CREDITS, 1, Measure.STEPS_RUN, 2),))
MOMENTS = {
    "haul": Moment([(*GREYS, *_CATS, Die.BROWN, *_DINOSAURS), (*GREYS, *_CATS), GREYS, GREYS], 3.3),
    "perks": Moment(
        [(*GREYS, *_CATS), *[GREYS] * 3], 4.8, perks=((_CATNIP, _PALETTE, _PEDOMETER), (_PALETTE,))
    ),
    "fight": Moment(_swords(3, 2, 0, 1), 2.4),
    "tie": Moment(_swords(2, 2, 0, 1), 2.4, cards=["punch-guy"]),
    "last-push": Moment(
        [(*GREYS, *_CATS), GREYS, GREYS, GREYS],
        3.6,
        lambda arena: arena.panels[0].watched,
        has_a_last_push=True,
    ),
    "run": Moment([(*GREYS, *_DINOSAURS), GREYS, GREYS, GREYS], 3.0, _is_running),
    "finish": Moment([(*GREYS, *_DINOSAURS), GREYS, GREYS, GREYS], 8.5, _is_running, steps_to_go=6),
}


@dataclass(frozen=True)
class Staged:
    driver: Driver
    scene: RaceScene

    def play_for(self, seconds: float) -> None:
        """Let the race run. The first seat passes; people run at once, and shop until the race is ending."""
        for _ in range(max(1, round(seconds / FRAME))):
            is_ending = self.scene.arena.shown.is_last_round
            for seat, desk in self.scene.desks.items():
                ask = playing.asked(self.scene, seat)
                if (ask is Ask.PUSH and not seat) or (ask is Ask.SHOP and is_ending):
                    playing.act(self.scene, seat, PASS)
                elif desk.prompt and ask is not Ask.SHOP and (action := desk.prompt.confirm()) is not None:
                    playing.act(self.scene, seat, action)
            self.driver.step()


def _match(moment: Moment, players: Sequence[str | Device]) -> Match:
    """A match in which all have rolled, and all but the first seat have passed."""
    pool = [die for die in Die for _ in range(max(hits.count(die) for hits in moment.hits))]
    pool += [Die.LIGHT_GREY] * 3
    numbers = Numbers(starting_dice=tuple(pool), limit=len(pool), box=(40, 20, 1, *[20] * 8))
    own, others = moment.perks
    perks = (own, *[others] * (len(players) - 1)) if own or others else ()
    setup = replace(build_setup("race-1", cards=moment.cards), numbers=numbers, perks=perks)
    match, track = new_match(setup, playing.seated(*players), 1), setup.track
    if moment.steps_to_go is not None:
        places = (Place(0, space) for space in range(len(track.course(0).spaces)))
        place = next(
            at for at in places if track.steps_to_go(at) == moment.steps_to_go and not track.is_water(at)
        )
        for seat, player in enumerate(match.race.table.players):
            player.place = player.began_at = place
            match.record.opening = (
                events.Moved(seat, (Stride(place, Gait.RUN, False),)),
                *match.record.opening,
            )
    for seat, hits in enumerate(islice(chain(moment.hits[:1], cycle(moment.hits[1:])), len(players))):
        faces = [Face.FOOT if die is Die.DARK_GREY else FACES[die][0] for die in hits]
        match.race.streams[seat].script.append(tuple(zip(hits, faces, strict=True)))
        while (decision := decision_of(match.race, seat)).ask is not Ask.PUSH:
            match.apply(seat, decision.options[0])
        if seat == 1 and moment.has_a_last_push:
            match.race.streams[seat].script.append(())
        elif seat:
            match.apply(seat, PASS)
    return match


def stage(driver: Driver, moment: Moment, people: int, seats: int = BOX_SEATS) -> Staged:
    """Open a race, with rivals in the seats that people leave, and play up to the moment."""
    players = situations.mixed_table(driver, people, 0, seats - people)
    match = _match(moment, players)
    scene = playing.open_race(driver, *players, setup=match.record.setup, match=match, speed=1)
    staged = Staged(driver, scene)
    for _ in range(round(60 / FRAME)):
        if moment.begins(scene.arena):
            return staged
        staged.play_for(FRAME)
    raise AssertionError("the moment never came")
