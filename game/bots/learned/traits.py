"""Describes a kind of die by what it does, so that the network never needs to know which card it is."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.probe import Payout, Probe
from game.bots.learned.usual_counts import is_unfamiliar, usual_clauses
from game.rules import COLOURS, Card, Course, Die, Effect, Face, Piece, Race, Setup, View, Zone
from game.rules.course import Geometry, Space, Terrain
from game.rules.dice import COINS_ON, DICE, GREYS
from game.rules.interpreter import written
from game.rules.steps.losing import GiveDie, LoseDice, LoseThis
from game.rules.steps.moving import RewardNearby, StepAtOnce
from game.rules.steps.rolling import Borrow, RollAll, RollChosen, RollFromDraw, ShowFace
from game.rules.steps.step import Step
from game.rules.steps.supply import GainDie
from game.rules.vocabulary import PAYMENTS, Clause, Deed, Measure

_ABILITIES = (Effect.REROLL, Effect.SHIELD, Effect.BORROW, Effect.SACRIFICE, Effect.ROLL_GREYS)
TRAITS = (
    *(
        "feet",
        "money",
        "feet by fans",
        "money by fans",
        "feet by lines",
        "feet by synergy",
        "money by synergy",
    ),
    *("die", "price", "hits", "symbols", "plain feet", "plain coins", "water feet", "credits", "fans"),
    *("loses itself", "must lose", "may lose", "gives", "gains any", "gains one", "reaches"),
    *("rolls", "rolls all", "rolls chosen", "shows", "borrows", "must push", "frees", "lifts limit"),
    *("push feet", "push money", "push rolls", "keeps", "doubles", "swords", "wins ties", "shares wins"),
    *(effect.id for effect in _ABILITIES),
)
"""The traits of a die, each summed over its six faces. The first seven are its pay, in a fixed order."""
PAY_TRAITS = 7
_COLUMNS = {trait: column for column, trait in enumerate(TRAITS)}

_MANY_FANS, _MANY_LINES = 6, 6
_MUCH_MONEY = 8
"""The networks have seldom met a die with more, so an own card's is shown as the feet that it buys."""
_RED_WINS = 0.4
"""About how often a sword wins its contest."""

_COUNTED: dict[Measure | None, tuple[tuple[Die, ...], float]] = {
    **{Measure[die.name]: ((die,), 1) for die in COLOURS},
    **{Measure.GREY: (GREYS, 1), Measure.HITS: (DICE, 1), Measure.LATE_HITS: (DICE, 0.4)},
    **{Measure.COLOURS: (COLOURS, 0.6), Measure.FIGHT_WON: ((Die.RED,), 2 * _RED_WINS)},
}
"""The dice that a perk's measure counts, and about how often one more hit of theirs raises it."""

_TraitSums = defaultdict[str, float]


@dataclass(frozen=True)
class Traits:
    """The traits of a set-up's dice. Each array has a row for each kind of die."""

    table: Floats
    synergy: Floats
    """`[die, feet or money, other]`: what it pays on top when a die of another kind is active."""

    def __getitem__(self, trait: str) -> Floats:
        return self.table[:, _COLUMNS[trait]]

    def one_roll(self, view: View, foot: float, coin: float) -> list[float]:
        """What one roll of each kind of die is usually worth, given the worth of a foot and a coin."""
        fans, lines = view.me.fans, view.setup.track.lines_ahead_on_lap(view.me.place)
        pays = self.table[:, :PAY_TRAITS] @ (foot, coin, fans * foot, fans * coin, lines * foot, foot, coin)
        # A die that pays little itself does something else, which its price gives an idea of.
        worth: list[float] = (np.maximum(pays, 4 * coin * self["price"]) / 6).tolist()
        return worth


def traits_of(setup: Setup) -> Traits:
    faces = setup.numbers.faces
    rows = [_describe(die, setup.card_of.get(die), faces[die]) for die in DICE]
    table = np.array([row for row, _ in rows])
    for card in filter(is_unfamiliar, setup.cards):
        spare = max(0, table[card.die, _COLUMNS["money"]] - _MUCH_MONEY)
        table[card.die, _COLUMNS["money"]] -= spare
        table[card.die, _COLUMNS["feet"]] += spare / setup.numbers.foot_price
    for clause in (clause for perk in setup.acting for clause in perk.clauses):
        _add_perk(table, clause, setup)
    return Traits(table, np.array([synergy for _, synergy in rows]))


def _add_perk(table: Floats, clause: Clause, setup: Setup) -> None:
    """Credit what a perk pays to the dice whose hits bring it on, so that they are bought and drawn."""
    if clause.deed in PAYMENTS:
        column = _COLUMNS["feet" if clause.deed in (Deed.FEET, Deed.WATER_FEET) else "money"]
        measure, needed = (clause.per, clause.every) if clause.per else (clause.only_if, 1 + clause.at_least)
        kinds, share = _COUNTED.get(measure, ((), 0))
        for die in kinds:
            table[die, column] += share * clause.amount / needed * (6 - setup.blanks[die])


@lru_cache(maxsize=256)
def _describe(die: Die, card: Card | None, faces: tuple[Face, ...]) -> tuple[Floats, Floats]:
    if not card or not is_unfamiliar(card):
        return _probed(die, card, faces)

    def probed(*some: Clause) -> tuple[Floats, Floats]:
        about = {"name": card.name, "price": card.price, "brief": "", "text": ""}
        return _probed(die, written(die, *some, fight=card.fight, **about), faces)

    row, synergy = bare_row, _ = probed()
    for clause, times in usual_clauses(card):
        its_row, its_synergy = probed(clause)
        row, synergy = row + times * (its_row - bare_row), synergy + times * its_synergy
    return row, synergy


def _probed(die: Die, card: Card | None, faces: tuple[Face, ...]) -> tuple[Floats, Floats]:
    sums: _TraitSums = defaultdict(float, die=1, price=card.price / 5 if card else 0)
    synergy = np.zeros((2, len(DICE)), np.float32)
    for face in filter(None, faces):
        sums["hits"] += 0.5
        sums["plain feet"] += face is Face.FOOT
        money = COINS_ON[face] + (face is Face.CREDIT)
        sums["plain coins"] += money / 2
        sums["feet"] += face is Face.FOOT
        sums["money"] += money
        if card and face >= Face.SYMBOL:
            piece = Piece(die, Zone.ACTIVE, face)
            _describe_roll_phase(sums, card, piece)
            synergy += _describe_run_phase(sums, card, piece)
    sums["feet by synergy"], sums["money by synergy"] = synergy.sum(axis=1) / 3
    return np.array([sums[trait] for trait in TRAITS], np.float32), synergy


def _scratch_probe(card: Card, *, fans: int = 0, lines: int = 0) -> Probe:
    """A player with this card at the start of a course of two spaces."""
    spaces = (Space(Terrain.START, (1,)), Space(Terrain.FINISH, (0,), lines))
    course = Course("bench", "", spaces, Geometry((0, 0), (), (), ()))
    cards = tuple(card if colour is card.die else Card(colour, "", 0, "", "") for colour in COLOURS)
    table = Race(Setup("bench", (course,), cards), seats=2, seed=0, quiet=True).table
    player = table.players[0]
    player.fans, player.swords, player.lost_a_die, player.gained_credit = fans, 1, True, True
    return Probe(table, 0)


def _describe_roll_phase(sums: _TraitSums, card: Card, piece: Piece) -> None:
    sums["symbols"] += 0.5
    sums["keeps"] += bool(card.keeps_on_bust)
    for ability in filter(None, (card.before_push, card.rescue)):
        sums[ability.effect.id] += 1
    if card.now:
        _add_payout(sums, _scratch_probe(card).hook(card.now, piece), 1)
    if card.after_push:
        payout = _scratch_probe(card).hook(card.after_push, piece)
        sums["push money"] += payout.coins + payout.credits
        sums["push feet"] += sum(isinstance(step, StepAtOnce) for step in payout.steps)
        sums["push rolls"] += sum(step.count for step in payout.steps if isinstance(step, RollFromDraw))


def _describe_run_phase(sums: _TraitSums, card: Card, piece: Piece) -> Floats:
    power, share = piece.face is Face.POWER, _RED_WINS if card.contest else 1
    sums["doubles"] += power and card.power_doubles_swords
    if card.contest:
        sums["swords"] += (card.power_sword if power else 1) / 2
        sums["wins ties"] += len(card.contest([1, 1])) / 2
        sums["shares wins"] += (len(card.contest([2, 1, 0])) - 1) / 2

    def payout(probe: Probe, *others: Piece) -> Payout:
        return probe.run_phase([piece, *others], won_swords=bool(card.contest), busted=True)

    def pays(payout: Payout) -> Floats:
        return share * np.array([payout.feet + payout.water_feet, payout.coins + payout.credits], np.float32)

    probe = _scratch_probe(card)
    _add_payout(sums, payout(probe), share)
    alone = pays(payout(probe))
    by_fans = (pays(payout(_scratch_probe(card, fans=_MANY_FANS))) - alone) / _MANY_FANS
    sums["feet by fans"] += by_fans[0]
    sums["money by fans"] += by_fans[1]
    sums["feet by lines"] += (pays(payout(_scratch_probe(card, lines=_MANY_LINES))) - alone)[0] / _MANY_LINES
    others = [Piece(other, Zone.ACTIVE, Face.COIN) for other in DICE]
    return np.array(
        [pays(payout(probe, other)) - pays(probe.run_phase([other])) - alone for other in others]
    ).T


def _add_payout(sums: _TraitSums, payout: Payout, share: float) -> None:
    amounts = [
        ("feet", payout.feet + payout.water_feet),
        ("money", payout.coins + payout.credits),
        ("water feet", payout.water_feet / 2),
        ("credits", payout.credits / 2),
        ("fans", payout.fans),
        ("frees", bool(payout.free_dice)),
        ("lifts limit", payout.no_limit),
        ("must push", payout.must_push),
    ]
    for trait, amount in [*amounts, *map(_trait_of, payout.steps)]:
        sums[trait] += share * amount


def _trait_of(step: Step) -> tuple[str, float]:
    match step:
        case RollFromDraw():
            return "rolls", step.count / 2
        case RollAll():
            return "rolls all", step.times / 2
        case LoseDice():
            return ("must lose" if step.must else "may lose"), 1
        case GainDie():
            return ("gains one" if step.must or len(step.kinds) == 1 else "gains any"), 1
    return _PLAIN_STEPS.get(type(step), ""), 1


_PLAIN_STEPS: dict[type[Step], str] = {
    LoseThis: "loses itself",
    GiveDie: "gives",
    RewardNearby: "reaches",
    RollChosen: "rolls chosen",
    ShowFace: "shows",
    Borrow: "borrows",
}
