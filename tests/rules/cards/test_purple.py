import pytest

from game.rules import Gain
from tests.rules.position import position

# Cards that give no feet of their own.
NEIGHBOURS = "dope-cat mr-dog el-bandito reckless-cheese"


@pytest.mark.parametrize(
    ("card", "active", "feet"),
    [
        ("rollosaurus", "purple", 4),
        ("rollosaurus", "purple*2", 8),
        ("dancing-dino", "purple", 2),
        ("dancing-dino", "purple red*2", 4),
        ("dancing-dino", "purple orange", 3),
        ("dancing-dino", "purple*2 red orange", 10),
        ("wikiwiki-dinosaur", "purple", 1),
        ("wikiwiki-dinosaur", "purple light dark", 2),
        ("wikiwiki-dinosaur", "purple start:two-coins red:borrowed", 3),
        ("wikiwiki-dinosaur", "purple*2 brown white*2", 6),
        ("you-bet-jurassican", "purple", 2),
        ("you-bet-jurassican", "purple brown:three-coins*2", 4),
        ("you-bet-jurassican", "purple yellow", 3),
        ("you-bet-jurassican", "purple*2 brown yellow", 10),
        ("shimmy-shimmy-dino", "purple start:two-coins red", 0),
        ("shimmy-shimmy-dino", "purple white light*2 dark", 4),
        ("shimmy-shimmy-dino", "purple*2 white light", 4),
    ],
)
def test_feet(card, active, feet):
    me = position(f"{card} {NEIGHBOURS}", active=active, roll="red orange brown yellow white light")
    assert me.run().gained.feet == feet


def test_cubasaurus_borrows_a_die_that_is_not_purple_and_is_lost():
    me = position("cubasaurus", roll="purple", supply={"blue": 0}).push("purple")
    assert not me.offered & {"purple", "start", "blue"}
    me.show("white").finish_round()
    assert (me.gained, me.pool, me.left("white"), me.left("purple")) == (Gain(feet=6), "", 10, 10)


def test_two_cubasauruses_borrow_twice_and_are_lost_even_if_they_decline():
    me = position("cubasaurus", roll="purple*2").push("purple*2").show("dark:foot").decline()
    assert (me.gained, me.pool) == (Gain(feet=9), "dark:borrowed")


def test_cubasaurus_pays_with_nothing_to_borrow():
    empty = dict.fromkeys(["light", "dark", "white", "brown", "red", "green", "orange", "yellow", "blue"], 0)
    assert position("cubasaurus", roll="purple", supply=empty).push("purple").feet == 4


def test_cubasaurus_can_borrow_a_kind_that_came_back_as_the_round_began():
    me = position("cubasaurus", active="brown", draw="purple", supply={"brown": 0}).finish_round()
    assert "brown" in me.pick(rolling="purple").offered


def test_a_bust_saves_cubasaurus_but_not_the_loan():
    me = position("cubasaurus", active="light", roll="purple light").push("purple").show("white").push("miss")
    assert me.finish_round().pool == "purple light*2"


@pytest.mark.parametrize(
    ("active", "at", "feet"),
    [("purple", 0, 4), ("purple", 3, 2), ("purple", 4, 0), ("purple*2", 1, 4), ("purple", (1, 0), 4)],
)
def test_pronto_bronto_counts_full_threes_of_red_lines_ahead_on_this_lap(active, at, feet):
    me = position("pronto-bronto", course="S | . | . | . | . | . | F", laps=2, active=active, at=at)
    assert me.run().gained.feet == feet


def test_pronto_bronto_gives_nothing_in_a_tie_break():
    me = position("pronto-bronto", course="S | . | . | F", active="purple")
    me.table.tie_break = True
    assert me.run().gained == Gain()


def test_cubasaurus_can_borrow_a_kind_that_sold_out_this_round():
    cards = "cubasaurus jacques-couteau"
    me = position(
        cards, active="red", draw="purple", rivals=[{"credits": 5}], supply={"white": 1}, start_seat=1
    )
    me.run().rival().stay().buy("white")
    assert me.left("white") == 0 and "white" in me.pick("purple", rolling="purple").offered
