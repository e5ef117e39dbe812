"""Pineapples."""

from functools import partial

from game.rules.actions import Effect
from game.rules.card import Ability, Card
from game.rules.dice import DICE, GREYS, Die, Zone
from game.rules.turn import Turn

pineapple = partial(Card, Die.GREEN)

ROLL_AGAIN = Ability(Effect.REROLL, Turn.return_to_roll)


def pina_cubelada(turn: Turn) -> None:
    turn.use()
    turn.shield_next_push()


def next_push_could_bust(turn: Turn) -> bool:
    return turn.player.at_risk and not turn.player.shielded and bool(turn.player.roll)


def keep_on_rollin(turn: Turn) -> bool:
    turn.affect(Effect.SACRIFICE, turn.card)
    turn.lose([turn.piece], turn.card)
    return True


def rolling_stoned(turn: Turn) -> bool:
    turn.use()
    return turn.roll_from_anywhere(turn.owned(*GREYS), turn.card)


CARDS = (
    pineapple(
        "Rock On",
        4,
        "Roll this again with a push",
        "Before a push, you may move this die from Active back to Roll.",
        before_push=ROLL_AGAIN,
    ),
    pineapple(
        "Piña Cubelada",
        2,
        "Use: next push cannot bust",
        "Use this die, and your next push this round cannot bust.",
        before_push=Ability(Effect.SHIELD, pina_cubelada, when=next_push_could_bust),
    ),
    pineapple(
        "Keep On Rollin'",
        2,
        "Lose this die to stop a bust",
        "When you would bust, you may lose this die instead.",
        rescue=Ability(Effect.SACRIFICE, keep_on_rollin),
    ),
    pineapple(
        "Pineapple Rocks",
        3,
        "Roll this again\n[power]: with another [die]",
        "Before a push, you may move this die back to Roll. [power]: another active die must go with it.",
        before_push=Ability(Effect.REROLL, lambda turn: turn.return_to_roll(with_another=turn.power)),
    ),
    pineapple(
        "Up to 11",
        5,
        "Roll this again\n[power]: double [sword]",
        "Before a push, you may move this die back to Roll. [power]: when you run, double your [sword].",
        before_push=ROLL_AGAIN,
        power_doubles_swords=True,
    ),
    pineapple(
        "Rolling Stoned",
        4,
        "Bust? Roll all [die-light-grey][die-dark-grey] to save it",
        "When you would bust, use this die to roll all your grey dice, from every zone. Any hit saves you.",
        rescue=Ability(Effect.ROLL_GREYS, rolling_stoned, when=lambda turn: bool(turn.owned(*GREYS))),
    ),
    pineapple(
        "Punk Fruit",
        4,
        "Bust? Keep [die-green][die-light-grey], roll up to 9 [die]",
        "On a bust your green and grey dice stay active. When you run after a bust, roll up to 9 dice "
        "of different colours from Draw and Roll.",
        keeps_on_bust=(Die.GREEN, *GREYS),
        run_roll=lambda turn: turn.roll_chosen(9, DICE, (Zone.DRAW, Zone.ROLL), different_colours=True),
        run_roll_when=lambda turn: turn.player.busted,
    ),
)
