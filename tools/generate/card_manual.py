"""Writes the tables of docs/cards.md from the published cards: `python -m tools.generate.card_manual`."""

from pathlib import Path

from game.courses.setups import PUBLISHED_CARDS
from game.play.words.plain import without_icons
from game.rules import CARDS

PAGE = Path(__file__).parents[2] / "docs" / "cards.md"
MARKER = "<!-- The rest is written by `python -m tools.generate.card_manual`. -->\n"


def tables() -> str:
    lines = []
    for ids in PUBLISHED_CARDS:
        family = [CARDS[card_id] for card_id in ids]
        lines += ["", f"## {family[0].die.id.title()}", "", "| Race | Card | Id | Price | Effect |"]
        lines.append("|---|---|---|---|---|")
        for race, card in enumerate(family, start=1):
            effect = without_icons(card.text)
            lines.append(f"| {race} | {card.name} | `{card.id}` | {card.price} | {effect} |")
    return "\n".join(lines) + "\n"


def main() -> None:
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    PAGE.write_text(introduction + MARKER + tables(), encoding="utf-8")


if __name__ == "__main__":
    main()
