"""The rules stand alone, and nothing but the cards and the set-ups knows a card by name."""

import ast
import re
import sys
from pathlib import Path

import game
from game.rules import CARDS

SOURCE = Path(game.__file__).parent
RULES = SOURCE / "rules"


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_the_rules_import_only_the_standard_library_and_never_random():
    imported = set()
    for node in (node for path in RULES.rglob("*.py") for node in nodes(path)):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module)
    outside = {name.split(".")[0] for name in imported if not f"{name}.".startswith("game.rules.")}
    assert outside and outside <= sys.stdlib_module_names - {"random"}


def test_no_card_is_named_outside_the_cards_and_the_set_ups():
    names = [re.escape(name) for card in CARDS.values() for name in (card.id, card.name)]
    naming = re.compile(rf"(?<![\w-])(?:{'|'.join(names)})(?![\w-])")
    # A race code numbers the cards in a list of its own, which no later card may reorder.
    lists = {SOURCE / "courses" / name for name in ("setups.py", "codes.py")}
    lists.add(SOURCE / "modes" / "season" / "kits.py")
    teaching = {SOURCE / "play" / "words" / "examples.py", SOURCE / "ui" / "tutorial" / "lessons.py"}
    allowed = {*(RULES / "cards").glob("*.py"), *lists, *teaching}
    found = [
        f"{path.relative_to(SOURCE)}:{node.lineno}: {name}"
        for path in sorted({*SOURCE.rglob("*.py")} - allowed)
        for node in nodes(path)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for name in naming.findall(node.value)
        if (name.lower(), path.parent.name) != ("champion", "season")  # There it is the final's rival.
    ]
    assert found == []
