"""`cubitos list`."""

import argparse
import json

from game.bots import BOT_IDS
from game.cast import RIVALS
from game.commands.flags import add_json_flag
from game.courses.library import SHIPPED
from game.courses.setups import SETUP_IDS
from game.rules import CARDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    ids = {"setups": SETUP_IDS, "courses": SHIPPED, "bots": BOT_IDS, "rivals": tuple(RIVALS)}
    cards = [
        {"id": card.id, "name": card.name, "colour": card.die.id, "price": card.price}
        for card in CARDS.values()
    ]
    if args.json:
        print(json.dumps({**ids, "cards": cards}))
        return 0
    for heading, names in ids.items():
        print(f"{heading:9}{', '.join(names)}")
    print(f"\n{'card':25}{'colour':8}price  name")
    for card in cards:
        print("{id:25}{colour:8}{price:5}  {name}".format(**card))
    return 0
