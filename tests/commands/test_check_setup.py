import json
import sys

import pytest

from game.commands import check_setup
from game.play.words.plain import without_icons
from game.rules import COLOURS, Die
from game.simulate import fair_price
from game.simulate.card_trial import CardTrial, SetupTrial
from game.simulate.fair_price import FairPrice

TURBO = {"name": "Turbo [Dog]", "colour": "brown", "price": 4, "run": {"feet": 9, "coins": 1}}


@pytest.fixture
def file_with(tmp_path):
    def write(**keys):
        file = tmp_path / "friday.json"
        file.write_text(json.dumps({"format": "cubitos-setup", "version": 1, **keys}))
        return str(file)

    return write


def test_bots_race_a_file_and_price_its_own_card(cubitos, file_with, monkeypatch):
    monkeypatch.setattr(fair_price, "_MOST_WORK", 1)  # One batch of duels.
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    file = file_with(name="Friday", rules={"starting_credits": 20}, cards=[TURBO])
    status, out, bar = cubitos("check-setup", file, "--races", "5", "--jobs", "1", "--json")
    report = json.loads(out)
    assert (status, report["name"], report["races"], len(report["cards"])) == (0, "Friday", 5, 8)
    assert 2 <= report["rounds"] <= 8
    white, own = report["cards"][:2]
    assert white.keys() == {"name", "colour", "text", "price", "bought", "bought_in"}
    assert (own["name"], own["text"], own["price"]) == ("Turbo [Dog]", "Gain 9 feet and 1 coin.", 4)
    assert own["bought"] > 2 and own["rounds_added"] < 0 and own["fair_price"] > 8
    assert any(warning.startswith("Turbo [Dog] ") for warning in report["warnings"])
    assert "] 0%" in bar and "#] 100%" in bar


@pytest.mark.parametrize(
    ("fair", "bought", "last_line"),
    [
        (FairPrice(5.2, 0.3), 3, "No warnings."),
        (FairPrice(7.2, 0.3), 3, "costs 4, but its fair price is 7."),
        (FairPrice(-2, 0.3), 3, "is not worth even the lowest price, 1."),
        (FairPrice(25, 0.3), 3, "is a bargain even at the highest price, 20."),
        (FairPrice(4, 0.3), 0, "was never bought."),
        (None, 0, "no bot could buy its die at any price."),
    ],
)
def test_what_is_amiss_with_an_own_card_is_a_warning(
    cubitos, file_with, monkeypatch, fair, bought, last_line
):
    cards = dict.fromkeys(COLOURS, CardTrial(2, 1, 9)) | {Die.BROWN: CardTrial(bought, 1, 9, 10, fair)}
    monkeypatch.setattr(check_setup, "try_setup", lambda *_, **__: SetupTrial(48, 0, 9, cards))
    lines = cubitos("check-setup", file_with(cards=[TURBO]))[1].splitlines()
    assert lines[0] == "friday" and lines[-1].endswith(last_line)


def test_a_random_base_endless_races_and_dull_cards_are_warnings(cubitos, file_with, monkeypatch):
    trial = SetupTrial(48, 2, 9, dict.fromkeys(COLOURS, CardTrial(0, 0, 9)))
    monkeypatch.setattr(check_setup, "try_setup", lambda *_, **__: trial)
    draw, endless, dull = json.loads(cubitos("check-setup", file_with(base="random"), "--json")[1])[
        "warnings"
    ]
    assert "one draw" in draw and "Nobody won 2" in endless and "little to choose" in dull


def test_a_wrong_file_gets_one_line_that_names_the_key(cubitos, file_with):
    status, out, error = cubitos("check-setup", file_with(rules={"foot_price": 0}))
    assert (status, out, error.count("\n")) == (2, "", 1) and "rules.foot_price" in error


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("roll 1[die], then 5[die]", "roll 1 die, then 5 dice"),
        ("with 2 or more [die-red], gain 1[water-foot]", "with 2 or more red dice, gain 1 water foot"),
        ("for every 2[die-light-grey]/[die-dark-grey]", "for every 2 grey dice"),
    ],
)
def test_icons_become_words(text, words):
    assert without_icons(text) == words
