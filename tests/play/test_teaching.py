"""Tips come when their situation does, and the examples are what the cards really do."""

import re

import pytest

from game import i18n
from game.play.prompts.tips import TIPS, Tips
from game.play.seats.entrant import Entrant
from game.play.words.examples import EXAMPLES
from game.play.words.terms import gain_marks
from game.rules import CARDS, MoveTo, Place, events
from game.rules.revisions import every_card
from tests.play.test_prompts import controls, prompt_of
from tests.rules.position import position

LINE = 50


def letters(words):
    """An icon is as wide as two."""
    return len(re.sub(r"\[[a-z-]+\]|\{\w+\}", "..", words))


def told(me, seen=None):
    """The tips that the same decision would bring, one after another."""
    tips, said = Tips(set() if seen is None else seen, 0, Entrant("human")), []
    while words := tips.for_decision(me.race.view(0), me.decision):
        assert words not in said
        said.append(words)
        tips.note_seen(me.race.view(0), me.decision)
    return said


def moving(course, active="dark:foot*2", **more):
    return position(course=course, active=active, **more).run()


def pushing(active, cards=""):
    return position(cards, active=active, roll="light")


PLAIN = "S . . . . . . . F"


@pytest.mark.parametrize(
    ("words", "due", "not_due"),
    [
        ("only if you stop", lambda: moving("S . c2 . . . F"), lambda: moving("S . . c2 . . F")),
        ("Cross a [jetpack]", lambda: moving("S . J . . . F"), lambda: moving("S . . J . . F")),
        ("dashed", lambda: moving(PLAIN, credits=4), lambda: moving(PLAIN, credits=3)),
        ("Past the finish", lambda: moving(PLAIN, at=7), lambda: moving(PLAIN, at=6)),
        ("vanish", lambda: pushing("light"), lambda: pushing("dark:foot")),
        ("you bust", lambda: pushing("light*3"), lambda: pushing("light*2")),
        ("like your [cat]", lambda: pushing("white"), lambda: pushing("white:foot")),
        ("shows no [cat]", lambda: pushing("white:foot"), lambda: pushing("white dark:foot")),
        (
            "lightning",
            lambda: pushing("orange:power", "the-babe"),
            lambda: pushing("orange:power", "mr-bats"),
        ),
        ("pays nothing", lambda: pushing("green"), lambda: pushing("green", "rolling-stoned")),
        ("gave you 2[credit]", lambda: pushing("light*3").push("miss"), lambda: pushing("light*3")),
    ],
)
def test_a_tip_waits_for_its_situation_and_comes_once(words, due, not_due):
    seen = set()
    assert words not in " ".join(told(not_due(), seen))
    assert " ".join(told(due(), seen)).count(words) == 1
    assert told(due(), seen) == []


def test_two_short_tips_come_together_and_the_rest_wait():
    assert told(moving("S . c2 . . . F", credits=4)) == [
        "A reward pays only if you stop on it. Money buys the extra steps to a dashed space.",
        "Each [foot] is a step, in any direction.",
    ]


@pytest.mark.parametrize("language", i18n.languages())
def test_tips_keep_to_two_lines_and_no_card_is_crammed(language):
    with i18n.speaking(language):
        assert [tip.id for tip in TIPS if letters(i18n._(tip.words)) > LINE * (2 - tip.is_short)] == []
        assert [card.id for card in every_card() if letters(i18n._(card.text)) > 110] == []


def test_a_stop_says_what_is_run_past_and_how_much_nearer_it_is():
    prompt = prompt_of(moving("S . . c2 . . . F", at=2).race)
    assert "A reward that you run past pays nothing." in prompt.controls().sheet.text
    prompt.select(MoveTo(Place(0, 1)))
    assert prompt.controls().sheet.text.splitlines() == [
        "That is 1 further from the finish.",
        "Too little [money] is left to buy a die.",
    ]


def test_the_shop_names_the_face_that_sets_a_card_off():
    sheet = controls(position(credits=12).run().stay()).sheet
    assert sheet.text == "When it rolls [dinosaur]: Gain 4[foot]."


def test_every_card_has_an_example():
    assert EXAMPLES.keys() == CARDS.keys()


@pytest.mark.parametrize(
    ("card", "active", "more"),
    [
        ("dope-cat", "white brown green", {}),
        ("schmutz", "white brown", {}),
        ("rich-dog", "brown", {}),
        ("captain-bark", "brown white red", {}),
        ("dapper-doggie", "brown light*3 dark:foot", {}),
        ("dr-livingstone", "brown", {}),
        ("mr-dog", "brown", {}),
        ("muggles", "brown", {}),
        ("mr-soldier", "red*2", {"rivals": [{"active": "red"}]}),
        ("supah-general", "red", {"fans": 6}),
        ("el-bandito", "red*2", {"rivals": [{}, {"active": "red"}, {"active": "red*3"}]}),
        ("mr-bats", "orange", {"fans": 6}),
        ("the-babe", "orange:power", {}),
        ("rollosaurus", "purple", {}),
        ("dancing-dino", "purple red orange", {}),
        ("cubasaurus", "purple", {}),
        ("wikiwiki-dinosaur", "purple light dark white red", {}),
        ("you-bet-jurassican", "purple brown yellow", {}),
        ("shimmy-shimmy-dino", "purple light*4 white", {}),
        ("the-big-cheese", "yellow", {"fans": 6}),
        ("ledercheesen", "yellow:power light*7", {}),
        ("stinky-cheese", "yellow", {}),
        ("bad-cheese", "yellow:power", {}),
        ("the-cheese-stands-alone", "yellow", {}),
        ("cheese-boy", "yellow brown", {}),
        ("undercover-fish", "blue", {}),
        ("llama-rama", "blue:power", {}),
        ("bahama-llama", "blue", {}),
        ("llama-shaman", "blue", {}),
        ("chilly-mcchillster", "blue", {}),
    ],
)
def test_an_example_names_what_its_position_pays(card, active, more):
    me = position(card, active=active, **more).finish_round()
    paid = [event.gain for event in me.seen(events.Gained) if event.card is CARDS[card].die]
    marks = " ".join(map(gain_marks, paid)).split()
    assert marks and set(marks) <= set(re.findall(r"\d+\[[a-z-]+\]", EXAMPLES[card]))


def test_rock_on_halves_the_risk_as_its_example_says():
    me = position(active="green light*2", roll="light*5")
    chances = me.race.view(0).bust_chance(), me.use("green").race.view(0).bust_chance()
    assert [f"{float(chance):.0%}" for chance in chances] == re.findall(r"\d+%", EXAMPLES["rock-on"])
