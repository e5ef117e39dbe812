"""Swords. The red card resolves once for each player who wins its contest."""

from collections.abc import Sequence
from functools import partial

from game.rules.card import Card, Hook
from game.rules.dice import DICE, ZONES, Die
from game.rules.turn import Turn

fighter = partial(Card, Die.RED)


def most_first_wins_tie(swords: Sequence[int]) -> list[int]:
    return [swords.index(max(swords))]


def most_outright(swords: Sequence[int]) -> list[int]:
    return most_first_wins_tie(swords) if swords.count(max(swords)) == 1 else []


def more_than_a_rival(swords: Sequence[int]) -> list[int]:
    return [position for position, held in enumerate(swords) if held > min(swords)]


def lose_a_red(turn: Turn) -> None:
    turn.must_lose((Die.RED,))


def for_a_red_die(benefit: Hook) -> Hook:
    def run(turn: Turn) -> None:
        benefit(turn)
        lose_a_red(turn)

    return run


def jacques_couteau(turn: Turn) -> None:
    for _ in range(turn.rivals_with_fewer_swords()):
        turn.roll_chosen(2, tuple(die for die in DICE if die is not Die.RED), ZONES)


def champion(turn: Turn) -> None:
    turn.lift_next_limit()
    turn.must_lose()


CARDS = (
    fighter(
        "Mr. Soldier",
        3,
        "Most [sword]: 2[foot] 3[credit]\nLose a [die-red]",
        "Most [sword]: gain 2[foot] and 3[credit], then lose a [die-red]. A tie goes by turn order.",
        contest=most_first_wins_tie,
        run=for_a_red_die(lambda turn: turn.gain(feet=2, credits=3)),
    ),
    fighter(
        "Punch Guy",
        2,
        "Most [sword]: [die-white][die-green] free\nLose a [die-red]",
        "Most [sword], with no tie: next round your white and green dice do not count toward your limit. "
        "Lose a [die-red].",
        contest=most_outright,
        run=for_a_red_die(lambda turn: turn.free_next_round(Die.WHITE, Die.GREEN)),
    ),
    fighter(
        "Supah General!",
        8,
        "Most [sword]: [foot] per [fan]\nLose a [die-red]",
        "Most [sword], with no tie: gain 1[foot] for each of your [fan]. Lose a [die-red].",
        contest=most_outright,
        run=for_a_red_die(lambda turn: turn.gain(feet=turn.fans)),
    ),
    fighter(
        "Jacques Couteau",
        3,
        "Roll 2 [die] per rival with fewer [sword]",
        "For each rival with fewer [sword], roll up to 2 of your dice from any zone, but no [die-red]. "
        "[power] counts as 2[sword].",
        power_sword=2,
        contest=more_than_a_rival,
        on_win=jacques_couteau,
    ),
    fighter(
        "Champion",
        8,
        "Most [sword]: no limit\nLose a [die]",
        "Most [sword], with no tie: next round draw as many dice as you like. Lose any one die.",
        contest=most_outright,
        run=champion,
    ),
    fighter(
        "Crabby",
        2,
        "Most [sword]: give a [die]\nLose a [die-red]",
        "Most [sword]: you may give one of your dice to a rival with the fewest. Lose a [die-red]. "
        "A tie goes by turn order. [power] counts as 2[sword].",
        power_sword=2,
        contest=most_first_wins_tie,
        on_win=Turn.give_die_to_weakest,
        run=lose_a_red,
    ),
    fighter(
        "El Bandito",
        6,
        "1[credit] per rival with fewer [sword]",
        "Gain 1[credit] for each rival with fewer [sword]. [power] counts as 2[sword].",
        power_sword=2,
        contest=more_than_a_rival,
        run=lambda turn: turn.gain(credits=turn.rivals_with_fewer_swords()),
    ),
)
