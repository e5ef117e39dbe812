"""Dinosaurs."""

from functools import partial

from game.rules.card import Card
from game.rules.dice import OWNABLE, Die
from game.rules.interpreter import on_run, written
from game.rules.turn import Turn
from game.rules.vocabulary import Deed, Measure

dinosaur = partial(Card, Die.PURPLE)


def cubasaurus(turn: Turn) -> None:
    turn.gain(feet=4)
    turn.must_lose_this()


CARDS = (
    written(
        Die.PURPLE,
        on_run(Deed.FEET, 4),
        id="rollosaurus",
        name="Rollosaurus",
        price=12,
        brief="4[foot]",
        text="Gain 4[foot].",
    ),
    written(
        Die.PURPLE,
        on_run(Deed.FEET, 2),
        on_run(Deed.FEET, 2, only_if=Measure.RED),
        on_run(Deed.FEET, 1, only_if=Measure.ORANGE),
        id="dancing-dino",
        name="Dancing Dino",
        price=12,
        brief="2[foot]\n[die-red]: +2  [die-orange]: +1",
        text="Gain 2[foot], 2 more if a [die-red] is active, and 1 more if an [die-orange] is active.",
    ),
    dinosaur(
        id="cubasaurus",
        name="Cubasaurus",
        price=9,
        brief="Now: borrow a [die]\n4[foot], lose this die",
        text="At once, you may borrow any die but a [die-purple], on any face. Gain 4[foot], and lose this"
        " die.",
        now=lambda turn: turn.borrow(tuple(die for die in OWNABLE if die is not Die.PURPLE)),
        run=cubasaurus,
        takes_dice=3,  # Rolled anew for each rival, it could borrow a die that gains one each time.
    ),
    written(
        Die.PURPLE,
        on_run(Deed.FEET, 1, per=Measure.COLOURS),
        id="wikiwiki-dinosaur",
        name="Wikiwiki Dinosaur",
        price=14,
        brief="1[foot] per active colour",
        text="Gain 1[foot] for each different colour in Active, this one too.",
    ),
    written(
        Die.PURPLE,
        on_run(Deed.FEET, 2),
        on_run(Deed.FEET, 2, only_if=Measure.BROWN),
        on_run(Deed.FEET, 1, only_if=Measure.YELLOW),
        id="you-bet-jurassican",
        name="You Bet Jurassican",
        price=12,
        brief="2[foot]\n[die-brown]: +2  [die-yellow]: +1",
        text="Gain 2[foot], 2 more if a [die-brown] is active, and 1 more if a [die-yellow] is active.",
    ),
    written(
        Die.PURPLE,
        on_run(Deed.FEET, 1, per=Measure.WHITE),
        on_run(Deed.FEET, 1, per=Measure.GREY),
        id="shimmy-shimmy-dino",
        name="Shimmy Shimmy Dino",
        price=13,
        brief="1[foot] per active [die-white][die-light-grey][die-dark-grey]",
        text="Gain 1[foot] for each white or grey die in Active.",
    ),
    written(
        Die.PURPLE,
        on_run(Deed.FEET, 2, per=Measure.LINES_AHEAD, every=3),
        id="pronto-bronto",
        name="Pronto Bronto",
        price=11,
        brief="2[foot] per 3[red-line] ahead",
        text="Gain 2[foot] for every 3[red-line] still ahead of you on this lap. Nothing in a tie-break.",
    ),
)
