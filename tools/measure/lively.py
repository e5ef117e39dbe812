"""Count the dull races of `--setup random` and of the lobby's Random: python -m tools.measure.lively

--fit first measures again how often each card is bought, which the lobby's Random goes by.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence

from game.bots import Bot, make_bot
from game.bots.learned.players import QuickBot
from game.commands.flags import whole_number
from game.courses.setups import PUBLISHED_CARDS, RANDOM
from game.modes.custom.choice import RaceChoice
from game.modes.custom.lively import BOUGHT_FILE, DULL_FROM, lively_choice
from game.rules import Race, Setup
from game.simulate.series import play_out

_SEATS, _MOST_ROUNDS = 4, 40
_FITTED_ON = range(10**6, 10**6 + 1000)


def bought_cards(setup: Setup, seed: int, bots: Sequence[Bot]) -> list[str]:
    race = Race(setup, len(bots), seed, quiet=True)
    play_out(race, bots, _MOST_ROUNDS)
    return [card.id for card in setup.cards if race.table.bought[card.die]]


def fit() -> None:
    offered, bought = Counter[str](), Counter[str]()
    for seed in _FITTED_ON:
        setup = RaceChoice(RANDOM).build(seed)
        offered.update(card.id for card in setup.cards)
        bought.update(bought_cards(setup, seed, [QuickBot() for _ in range(_SEATS)]))
    shares = {card: round(bought[card] / offered[card], 2) for family in PUBLISHED_CARDS for card in family}
    BOUGHT_FILE.write_text(json.dumps(shares, indent=1) + "\n", encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=whole_number(1), default=200)
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args(arguments)
    if args.fit:
        fit()
    for name, is_lively in (("--setup random", False), ("The lobby's Random", True)):
        dull = 0
        for seed in range(args.races):
            setup = (lively_choice(RaceChoice(RANDOM), seed) if is_lively else RaceChoice(RANDOM)).build(seed)
            bought = bought_cards(setup, seed, [make_bot(args.bot, seed, seat) for seat in range(_SEATS)])
            dull += len(setup.cards) - len(bought) >= DULL_FROM
        print(f"{name}: {DULL_FROM} or more colours go unbought in {dull} of {args.races}", flush=True)


if __name__ == "__main__":
    main()
