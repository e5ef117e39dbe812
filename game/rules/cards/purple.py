"""Dinosaurs."""

from functools import partial

from game.rules.card import Card
from game.rules.dice import GREYS, OWNABLE, Die
from game.rules.turn import Turn

dinosaur = partial(Card, Die.PURPLE)


def dancing_dino(turn: Turn) -> None:
    turn.gain(feet=2 + 2 * turn.is_active(Die.RED) + turn.is_active(Die.ORANGE))


def cubasaurus(turn: Turn) -> None:
    turn.gain(feet=4)
    turn.must_lose_this()


def you_bet_jurassican(turn: Turn) -> None:
    turn.gain(feet=2 + 2 * turn.is_active(Die.BROWN) + turn.is_active(Die.YELLOW))


def pronto_bronto(turn: Turn) -> None:
    if not turn.table.tie_break:
        turn.gain(feet=2 * (turn.track.lines_ahead_on_lap(turn.player.place) // 3))


CARDS = (
    dinosaur(
        id="rollosaurus",
        name="Rollosaurus",
        price=12,
        brief="4[foot]",
        text="Gain 4[foot].",
        run=lambda turn: turn.gain(feet=4),
    ),
    dinosaur(
        id="dancing-dino",
        name="Dancing Dino",
        price=12,
        brief="2[foot]\n[die-red]: +2  [die-orange]: +1",
        text="Gain 2[foot], 2 more if a [die-red] is active, and 1 more if an [die-orange] is active.",
        run=dancing_dino,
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
    dinosaur(
        id="wikiwiki-dinosaur",
        name="Wikiwiki Dinosaur",
        price=14,
        brief="1[foot] per active colour",
        text="Gain 1[foot] for each different colour in Active, this one too.",
        run=lambda turn: turn.gain(feet=turn.active_colours()),
    ),
    dinosaur(
        id="you-bet-jurassican",
        name="You Bet Jurassican",
        price=12,
        brief="2[foot]\n[die-brown]: +2  [die-yellow]: +1",
        text="Gain 2[foot], 2 more if a [die-brown] is active, and 1 more if a [die-yellow] is active.",
        run=you_bet_jurassican,
    ),
    dinosaur(
        id="shimmy-shimmy-dino",
        name="Shimmy Shimmy Dino",
        price=13,
        brief="1[foot] per active [die-white][die-light-grey][die-dark-grey]",
        text="Gain 1[foot] for each white or grey die in Active.",
        run=lambda turn: turn.gain(feet=len(turn.active(Die.WHITE, *GREYS))),
    ),
    dinosaur(
        id="pronto-bronto",
        name="Pronto Bronto",
        price=11,
        brief="2[foot] per 3[red-line] ahead",
        text="Gain 2[foot] for every 3[red-line] still ahead of you on this lap. Nothing in a tie-break.",
        run=pronto_bronto,
    ),
)
