"""The words of a player's own card."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game import i18n
from game.paths import ASSETS
from game.play.words.cards import card_brief, card_name, card_text
from game.rules import CARDS, COLOURS, Die
from game.rules.own_cards import Design
from game.rules.vocabulary import PAYMENTS, Clause, Deed, Fight, Measure, When, allowed, fitted
from tools.driving.random_setups import random_design

ICONS = {path.stem for path in (ASSETS / "icons").glob("*.svg")}
every_language = pytest.mark.parametrize("language", i18n.languages())


def designs(count):
    chance = Random(1)
    return [random_design(chance, chance.choice(COLOURS)) for _ in range(count)]


def own(*clauses, die=Die.BLUE, name="Own"):
    return Design(name, die, 5, clauses, Fight.MOST if die is Die.RED else None).card()


@pytest.mark.parametrize(
    ("card", "brief", "text"),
    [
        ("rich-dog", "3[coin]\nLose this [die]", "Gain 3[coin], then lose this die."),
        (
            "mr-soldier",
            "Most [sword]?\n2[foot] 3[credit], lose [die-red]",
            "If you have most [sword], gain 2[foot] and 3[credit], then lose a [die-red]. "
            "A tie goes by turn order.",
        ),
        (
            "bad-cheese",
            "2[foot]\n[power]: +3[coin], lose this [die]",
            "Gain 2[foot]. On the [power] face, also gain 3[coin], then lose this die.",
        ),
    ],
)
def test_a_copy_of_a_published_card_reads_like_it(card, brief, text):
    copy = Design.of(CARDS[card]).card()
    assert (card_brief(copy), card_text(copy)) == (brief, text)


def test_a_moment_is_named_once_and_a_condition_rules_only_its_own_deed():
    card = own(Clause(When.NOW, Deed.ROLL, 2, only_if=Measure.POWER), Clause(When.NOW, Deed.SHOW_FACE))
    assert card_brief(card) == "Now: [power]: roll 2 more [die]; always turn a miss to any face"
    assert card_text(card) == (
        "At once, on the [power] face, you may roll 2 [die] from Draw; "
        "either way, you may turn a miss to a face that you choose."
    )


def test_a_fixed_payment_is_set_apart_from_one_that_counts():
    card = own(Clause(When.RUN, Deed.FEET, 1, Measure.HITS, 4), Clause(When.RUN, Deed.COINS, 2))
    assert card_text(card) == "Gain 2[coin], plus 1[foot] for every 4 hits."


@every_language
def test_every_design_has_complete_words(language):
    with i18n.speaking(language):
        for design in designs(300):
            card = design.card()
            assert card_brief(card).count("\n") <= 1 and card_text(card).endswith(".")
            for words in (card_brief(card), card_text(card)):
                assert set(re.findall(r"\[(.*?)\]", words)) <= ICONS
                assert not re.search(r"[{}]|None|  | [,.;:]|[,.;:][,.;:]|^\s|\s$|^[a-zа-я]", words), words
                assert language == "en" or not re.search("[A-Za-z]", re.sub(r"\[.*?\]", "", words)), words


def variants(design, chance):
    """The design with one line changed in each way that it can be, or with two lines swapped."""
    lines = list(design.clauses)
    at = chance.randrange(len(lines))
    for field, values in allowed(design.die, lines[at]).items():
        for value in values:
            line = fitted(design.die, replace(lines[at], **{field: value}))
            yield replace(design, clauses=(*lines[:at], line, *lines[at + 1 :]))
    for one, other in combinations(range(len(lines)), 2):
        swapped = lines.copy()
        swapped[one], swapped[other] = lines[other], lines[one]
        yield replace(design, clauses=tuple(swapped))
    yield from (replace(design, fight=fight) for fight in Fight)


def play_of(design):
    """All that the rules make of a design: its lines, and the order of those that are done in turn."""
    at_any_time = (*PAYMENTS, Deed.FANS, Deed.LOSE_THIS if design.fight else Deed.MUST_PUSH)
    in_turn = [line for line in design.clauses if line.deed not in at_any_time]
    return design.fight, Counter(design.clauses), sorted(in_turn, key=lambda line: line.when)


@every_language
def test_designs_that_play_differently_read_differently(language):
    chance, plays = Random(2), {}
    with i18n.speaking(language):
        for design in (each for first in designs(40) for each in variants(first, chance) if each.is_allowed):
            for words in (card_brief(design.card()), card_text(design.card())):
                assert plays.setdefault(words, play_of(design)) == play_of(design), words
    assert len(plays) > 1500


def test_a_name_stays_text():
    name = card_name(own(Clause(When.RUN, Deed.FEET), name="[foot] {0}"))
    assert not set("[]{}") & set(name) and "foot" in name


@pytest.mark.parametrize(
    ("measure", "thresholds"),
    [(Measure.RIVALS_AHEAD, [1, 2, 3]), (Measure.BLUE, [2, 3, 4, 5, 6]), (Measure.RED, [1, 2, 3, 4, 5, 6])],
)
def test_a_condition_is_neither_impossible_nor_certain(measure, thresholds):
    assert list(allowed(Die.BLUE, Clause(When.RUN, Deed.FEET, only_if=measure))["at_least"]) == thresholds
