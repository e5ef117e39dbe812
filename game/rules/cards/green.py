"""Pineapples."""

from functools import partial

from game.rules.actions import Effect
from game.rules.card import Ability, Card
from game.rules.dice import DICE, GREYS, Die, Zone
from game.rules.interpreter import ROLL_AGAIN, on_use, written
from game.rules.turn import Turn
from game.rules.vocabulary import Deed

pineapple = partial(Card, Die.GREEN)


def rolling_stoned(turn: Turn) -> bool:
    turn.use()
    return turn.roll_from_anywhere(turn.owned(*GREYS), turn.card)


CARDS = (
    written(
        Die.GREEN,
        on_use(Deed.REROLL),
        id="rock-on",
        name="Rock On",
        price=4,
        brief="Add it to a push:\nless risk",
        text="You may put this die back with your misses. You must then push, at less risk.",
    ),
    written(
        Die.GREEN,
        on_use(Deed.SHIELD),
        id="pina-cubelada",
        name="Piña Cubelada",
        price=2,
        brief="Use: next push cannot bust",
        text="Use this die, and your next push this round cannot bust.",
    ),
    written(
        Die.GREEN,
        on_use(Deed.RESCUE),
        id="keep-on-rollin",
        name="Keep On Rollin'",
        price=2,
        brief="Lose this die to stop a bust",
        text="When you would bust, you may lose this die instead.",
    ),
    pineapple(
        id="pineapple-rocks",
        name="Pineapple Rocks",
        price=3,
        brief="Roll this again\n[power]: with another [die]",
        text="You may put this die back, and must then push. [power] face: another hit goes back too.",
        before_push=Ability(Effect.REROLL, lambda turn: turn.return_to_roll(with_another=turn.power)),
    ),
    pineapple(
        id="up-to-11",
        name="Up to 11",
        price=5,
        brief="Roll this again\n[power]: may double [sword]",
        text="You may put this die back, and must then push. [power] face: you may double your [sword].",
        before_push=ROLL_AGAIN,
        power_doubles_swords=True,
        revision=2,
    ),
    pineapple(
        id="rolling-stoned",
        name="Rolling Stoned",
        price=4,
        brief="Bust? Roll every [die-light-grey][die-dark-grey] you own",
        text="When you would bust, once a round, you may roll all your greys, even hits. Any hit saves you.",
        rescue=Ability(Effect.ROLL_GREYS, rolling_stoned, when=lambda turn: bool(turn.owned(*GREYS))),
    ),
    pineapple(
        id="punk-fruit",
        name="Punk Fruit",
        price=4,
        brief="Bust? Keep [die-green][die-light-grey][die-dark-grey],\nroll 1 per colour",
        text="On a bust, keep your green and grey hits. Then roll a die of each colour from Draw and Roll.",
        keeps_on_bust=(Die.GREEN, *GREYS),
        run_roll=lambda turn: turn.roll_chosen(9, DICE, (Zone.DRAW, Zone.ROLL), different_colours=True),
        run_roll_when=lambda turn: turn.player.busted,
    ),
)
