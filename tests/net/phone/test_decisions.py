"""Every screen of the page in real Chromium, and every kind of decision by touch."""

from random import Random

import pytest

from game.play.prompts import PlacePrompt
from game.play.prompts.choice import ChoicePrompt
from game.play.prompts.dice import DicePrompt
from game.rules import PASS, Ask, MoveTo, Pick, Use
from tools.driving.phone_screens import each_decision, other_screens
from tools.driving.phones import SIZES


def faults(guest, sizes):
    found = []
    for size in sizes:
        guest.resize(size)
        found += [f"{size}: {fault}" for fault in guest.faults()]
    return found


def unusual_choice(prompt, chance):
    """Where there is one, something other than what one press would play."""
    if isinstance(prompt, ChoicePrompt):
        return prompt.choices[-1]
    if isinstance(prompt, PlacePrompt) and prompt.ask is Ask.MOVE:
        return MoveTo(max(prompt.prices, key=prompt.track.rank))
    if isinstance(prompt, DicePrompt) and prompt.single and prompt.kinds:
        return Pick((prompt.kinds[-1],))
    options = [prompt.options[chance.randrange(len(prompt.options))] for _ in range(20)]
    return max(options, key=lambda option: (isinstance(option, Use), option != PASS))


def test_every_kind_of_decision_is_taken_by_touch_and_fits_the_screen(table, phone):
    """In Ukrainian, whose words are the longer."""
    guest, chance, asks = phone("uk"), Random(1), set()
    for match, seat, kind in each_decision(table.room, guest):
        assert faults(guest, SIZES[::-1] if kind[0] not in asks else [SIZES[0]]) == [], kind
        asks.add(kind[0])
        action, before = unusual_choice(guest.prompt, chance), len(match.record.entries)
        guest.play(action)
        assert [(each.seat, each.action) for each in match.record.entries[before:]] == [(seat, action)], kind
    assert asks == set(Ask)


@pytest.mark.parametrize("language", ["en", "uk"])
def test_every_other_screen_fits_upright_and_sideways(table, phone, language):
    guest = phone(language)
    for name in other_screens(table.room, guest):
        assert faults(guest, SIZES[::-1]) == [], name
        assert guest.page.get_attribute("html", "lang") == language
