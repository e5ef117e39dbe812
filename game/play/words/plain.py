"""A card's English text where no icon can be drawn, as in a terminal or the docs."""

import re

from game.play.words.cards import dice_icons

_PLURALS = {"foot": "feet", "water-foot": "water feet", "power": "Power", "cat": "cats", "die": "dice"}


def _in_words(icon: re.Match[str]) -> str:
    count, name = icon.groups("")
    if name.startswith("die-"):
        words = f"{name.removeprefix('die-')} {'die' if count in ('', '1') else 'dice'}"
    else:
        words = name if count == "1" else _PLURALS.get(name, f"{name}s")
    return f"{count.strip()} {words.replace('-', ' ')}".lstrip()


def without_icons(text: str) -> str:
    return re.sub(
        r"(\d+(?: or more )?)?\[([a-z-]+)\]", _in_words, text.replace(dice_icons(None), "[die-grey]")
    )
