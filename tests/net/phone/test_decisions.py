"""Every screen of the page in real Chromium, and every kind of decision by touch."""

from collections import Counter
from itertools import cycle
from random import Random

import pytest

from game.play.prompts import PlacePrompt
from game.play.prompts.choice import ChoicePrompt
from game.play.prompts.dice import DicePrompt
from game.rules import PASS, Ask, MoveTo, Pick, Use
from tests.programs import require_file
from tools.driving.phone_screens import each_decision, full_table_screens, other_screens
from tools.driving.phones import AXE, LAPTOP, SIDEWAYS, TABLET, UPRIGHT


@pytest.fixture(autouse=True)
def axe_is_installed():
    require_file(AXE, "npm ci")


def faults(guest, looks):
    """Each look is a size of screen and of text. A new size is slow, so the present one goes first."""
    found = guest.barriers()
    for size, text in sorted(looks, key=lambda look: look[0] != tuple(guest.page.viewport_size.values())):
        guest.resize(size)
        guest.scale_text(text)
        found += [f"{size}, text x{text}: {fault}" for fault in guest.faults()]
    return found


def in_order(action):
    return sorted(action.pieces) if isinstance(action, Pick) else action


def unusual_choice(prompt, chance):
    """Where there is one, something other than what one press would play."""
    if isinstance(prompt, ChoicePrompt):
        return prompt.choices[-1]
    if isinstance(prompt, PlacePrompt) and prompt.ask is Ask.MOVE:
        onward = sorted(prompt.prices, key=lambda place: (prompt.track.rank(place), place))
        return MoveTo(onward[: onward.index(prompt.cursor) + 4][-1])
    if isinstance(prompt, DicePrompt) and prompt.single and prompt.kinds:
        return Pick((prompt.kinds[-1],))
    options = [prompt.options[chance.randrange(len(prompt.options))] for _ in range(20)]
    if isinstance(prompt, DicePrompt):
        usual = Counter(prompt.chosen)
        taps = {
            each: (Counter(each.pieces) - usual).total() + (usual - Counter(each.pieces)).total()
            for each in options
            if each != PASS
        }
        return min(taps, key=lambda each: taps[each] or 99)
    return max(options, key=lambda option: (isinstance(option, Use), option != PASS))


def test_every_kind_of_decision_is_taken_by_touch_and_fits_the_screen(table, phone):
    """In Ukrainian, whose words are the longer. `tools.check.phone_gallery` tries every card."""
    guest, chance, asks = phone("uk"), Random(1), set()
    wide = cycle((TABLET, LAPTOP))
    for match, seat, kind in each_decision(table.room, guest, of_every_card=False):
        assert (
            faults(
                guest, [(UPRIGHT, 1)] + [(SIDEWAYS, 2), (UPRIGHT, 2), (next(wide), 1)] * (kind[0] not in asks)
            )
            == []
        ), kind
        asks.add(kind[0])
        action, before = unusual_choice(guest.prompt, chance), len(match.record.entries)
        guest.play(action)
        played, *idle_shopping = match.record.entries[before:]
        assert all(entry.action == PASS for entry in idle_shopping), kind
        assert (played.seat, in_order(played.action)) == (seat, in_order(action)), kind
    assert asks == set(Ask)


@pytest.mark.parametrize(
    ("language", "looks"),
    [("en", [(UPRIGHT, 1), (LAPTOP, 1)]), ("uk", [(UPRIGHT, 2), (SIDEWAYS, 2), (TABLET, 1)])],
    ids=["en", "uk"],
)
def test_every_other_screen_fits_and_passes_axe(table, phone, language, looks):
    guest = phone(language)
    for name in other_screens(table.room, guest):
        assert faults(guest, looks) == [], name
        assert guest.page.get_attribute("html", "lang") == language


def test_the_checks_find_what_they_look_for(table, phone):
    guest = phone()
    spoil = """() => {
      const [one, two, three] = document.querySelectorAll(".runners button");
      Object.assign(one.style, { position: "relative", left: "30px" });
      Object.assign(two.lastChild.style, { width: "20px", color: "#333" });
      Object.assign(three.style, { height: "30px", minHeight: 0, overflow: "hidden" });
      document.getElementById("confirm").replaceChildren();
    }"""
    guest.page.evaluate(spoil)
    found = " | ".join(guest.faults() + guest.barriers())
    for fault in ("overlaps", "Sprocket is broken", "Pip is cut off", "x 30", "button-name"):
        assert fault in found


_BELOW_THE_FOLD = """() => [...document.querySelectorAll(".chip, .counter, .ware, #stops, #stage .choosing")]
  .filter((each) => each.checkVisibility())
  .filter((each) => each.getBoundingClientRect().bottom > stage.getBoundingClientRect().bottom)
  .map((each) => each.outerHTML.slice(0, 80))"""


def test_a_table_of_eight_fits_a_small_phone_with_each_decision_in_sight(table, phone):
    guest = phone("uk")
    for name in full_table_screens(table.room, guest, 8):
        assert guest.faults() + guest.page.evaluate(_BELOW_THE_FOLD) == [], name
        if name == "watching":
            assert guest.barriers() == [], name
        if name == "waiting":
            shapes = guest.page.evaluate(
                "[...document.querySelectorAll('.shape use')].map((use) => use.href.baseVal)"
            )
            assert sorted(shapes) == [f"#sprite-seat-{number}" for number in range(1, 9)]
