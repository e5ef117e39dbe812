"""Dogs. Every one that shows its symbol is lost in the Run phase."""

from functools import partial

from game.rules.card import Card, Hook
from game.rules.dice import COINS_ON, GREYS, Die, Face
from game.rules.interpreter import at_once, each_push, on_run, written
from game.rules.turn import Turn
from game.rules.vocabulary import Deed

dog = partial(Card, Die.BROWN)


def then_lost(benefit: Hook) -> Hook:
    def run(turn: Turn) -> None:
        benefit(turn)
        turn.must_lose_this()

    return run


def captain_bark(turn: Turn) -> None:
    if turn.is_active(Die.WHITE) and turn.is_active(Die.RED):
        turn.gain_fan_without_credits()


def dapper_doggie(turn: Turn) -> None:
    faces = [piece.face for piece in turn.active(*GREYS)]
    turn.gain(feet=faces.count(Face.FOOT), coins=sum(COINS_ON[face] for face in faces))


CARDS = (
    written(
        Die.BROWN,
        on_run(Deed.COINS, 3),
        on_run(Deed.LOSE_THIS),
        id="rich-dog",
        name="Rich Dog",
        price=2,
        brief="3[coin]\nLose this die",
        text="Gain 3[coin], then lose this die.",
    ),
    dog(
        id="captain-bark",
        name="Captain Bark",
        price=2,
        brief="2[credit]; [die-white][die-red]: 1[fan]\nLose this die",
        text="Gain 2[credit], and lose this die. With a [die-white] and a [die-red] active, gain 1[fan] "
        "that pays no [credit].",
        fans=captain_bark,
        run=then_lost(lambda turn: turn.gain(credits=2)),
    ),
    written(
        Die.BROWN,
        each_push(Deed.CREDITS, 1),
        on_run(Deed.LOSE_THIS),
        id="wizard",
        name="Wizard",
        price=3,
        brief="Push, no bust: 1[credit]\nLose this die",
        text="While this is active, each push that does not bust pays 1[credit]. Lose this die when you run.",
    ),
    dog(
        id="dapper-doggie",
        name="Dapper Doggie",
        price=3,
        brief="[die-light-grey][die-dark-grey] pay again\nLose this die",
        text="Your active grey dice pay their [coin] and [foot] again. Lose this die.",
        run=then_lost(dapper_doggie),
    ),
    written(
        Die.BROWN,
        on_run(Deed.FEET, 2),
        on_run(Deed.LOSE_THIS),
        id="dr-livingstone",
        name="Dr. Livingstone",
        price=3,
        brief="2[foot]\nLose this die",
        text="Gain 2[foot], then lose this die.",
    ),
    written(
        Die.BROWN,
        on_run(Deed.CREDITS, 2),
        on_run(Deed.LOSE_THIS),
        id="mr-dog",
        name="Mr. Dog",
        price=2,
        brief="2[credit]\nLose this die",
        text="Gain 2[credit], then lose this die.",
    ),
    written(
        Die.BROWN,
        at_once(Deed.ROLL, 2),
        on_run(Deed.COINS, 2),
        on_run(Deed.LOSE_THIS),
        id="muggles",
        name="Muggles",
        price=3,
        brief="Now: roll 2 [die]\n2[coin], lose this die",
        text="At once, you may roll 2 dice from Draw. When you run, gain 2[coin] and lose this die.",
    ),
)
