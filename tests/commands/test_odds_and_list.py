import json

import pytest

from game.rules import CARDS


def test_the_odds_of_the_starting_dice(cubitos):
    status, out, _ = cubitos("odds", "light-grey=7", "dark-grey=2", "--json")
    assert (status, json.loads(out)) == (0, {"bust": pytest.approx((5 / 6) ** 7 * (4 / 6) ** 2, rel=1e-15)})
    assert cubitos("odds", "light-grey=7", "dark-grey=2") == (0, "All miss: 0.124036 (12.4%)\n", "")


def test_a_die_with_no_count_is_one_and_counts_add_up(cubitos):
    assert cubitos("odds", "red", "red=2", "blue=0") == cubitos("odds", "red=3")


def test_the_list_names_everything_as_json_and_for_people(cubitos):
    status, out, _ = cubitos("list", "--json")
    listed = json.loads(out)
    assert (status, listed.keys()) == (0, {"setups", "courses", "bots", "rivals", "cards"})
    assert listed["rivals"] == ["ember", "sprocket", "pip", "plum", "puddle", "mochi", "inky", "bruno"]
    assert set(listed["bots"]) == {"easy", "normal", "hard", "master", "baseline", "random"}
    assert [card["id"] for card in listed["cards"]] == list(CARDS)
    assert all(card.keys() == {"id", "name", "colour", "price"} for card in listed["cards"])
    table = cubitos("list")[1]
    assert all(name in table for name in (*listed["setups"], *listed["courses"], *listed["bots"]))
    assert all(card["id"] in table and card["name"] in table for card in listed["cards"])
