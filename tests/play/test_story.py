"""A round retold."""

import pytest

from game.courses.setups import build_setup
from game.play.shown.finish_watch import Hopes, could_finish
from game.play.shown.state import SeatRound, Shown, Status
from game.play.words.highlights import highlights
from game.play.words.story import red_line_news, round_line, swords_verdict
from game.play.words.terms import has_power
from game.rules import CARDS, Die, Gain, Handicap, Place, events
from game.rules.movement import Stride
from game.rules.vocabulary import Measure
from tests.rules.position import pieces

SETUP, NAMES = build_setup("race-1"), ["Olia", "Pip", "Plum"]


def to_go(steps):
    return Place(0, SETUP.legs[0].steps_left.index(steps))


def line(*happened, short=False, **more):
    told = SeatRound(to_go(20), list(happened), **more)
    return round_line(SETUP, NAMES, told, short=short).replace("\N{NO-BREAK SPACE}", " ")


def test_a_busy_round_reads_as_sentences_and_its_gist_has_no_icon():
    happened = [
        events.Moved(0, (Stride(to_go(19)), Stride(to_go(18), jetpack=True)), coins=1, credits=3),
        events.Gained(0, Gain(credits=2), from_space=True),
        events.DiceLost(0, tuple(pieces("light*2"))),
        events.DieGained(0, Die.BROWN, bought=True),
    ]
    assert line(*happened, lost_to_a_bust=Gain(feet=5)) == (
        "Went bust (lost 5[foot], won a fan), ran 2 by jetpack at a cost of 4[money] (18 to go) "
        "and picked up 2[credit]. Bought [die-brown] Rich Dog and cleared out 2 dice."
    )
    gist = line(*happened, lost_to_a_bust=Gain(feet=5), short=True)
    assert gist == "Went bust, ran 2 by jetpack (18 to go) and bought Rich Dog."


@pytest.mark.parametrize(
    ("end", "result"),
    [
        (17, "17 to go"),
        (19, "only 1 nearer the finish"),
        (20, "no nearer the finish"),
        (22, "2 further from the finish"),
        (14, "6 nearer the finish"),
    ],
)
def test_a_run_says_what_it_did_to_the_steps_to_go(end, result):
    assert line(events.Moved(0, (Stride(to_go(end)),) * 3)) == f"Ran 3 ({result})."


def test_what_a_card_did_is_told_under_its_name():
    assert (
        line(
            *[events.Moved(0, (Stride(to_go(steps)),), card=Die.YELLOW) for steps in (19, 18)],
            events.Moved(0, ()),
            events.RewardTaken(0, Place(0, 3), Die.BLUE),
            events.Gained(0, Gain(fans=1), from_space=True),
        )
        == "Ran 2 with Reckless Cheese (18 to go) and picked up 1[fan] with Bob."
    )


@pytest.mark.parametrize(
    ("swords", "winners", "verdict"),
    [
        ((2, 1, 0), (0,), "Olia has the most swords."),
        ((2, 2, 0), (1,), "A tie: Pip wins, being first in turn from the start die [die-start]."),
        ((2, 2, 0), (), "A tie, so nobody wins."),
        ((2, 1, 0), (0, 1), "Olia and Pip each beat a rival."),
    ],
)
def test_the_swords_are_explained(swords, winners, verdict):
    assert swords_verdict(NAMES, events.SwordsCounted(swords, winners)) == verdict


def test_only_red_line_dice_are_announced():
    def news(*limits):
        return red_line_news(NAMES, events.RoundBegan(2, 0, limits, False))

    assert news(events.Limit(9, 2, 0), events.Limit(9, 0, 0)) == ""
    assert news(events.Limit(9, 2, 0), events.Limit(9, 1, 2)).endswith(": Pip\N{NO-BREAK SPACE}+2[die]")


def threats(steps_to_go, credits):
    shown, course = Shown.at_start(SETUP, [Handicap(credits), Handicap()]), SETUP.legs[0]
    shown.apply(events.RoundBegan(5, 1, (events.Limit(9, 0, 0),) * 2, False))
    shown.seats[0].place = Place(0, course.steps_left.index(steps_to_go))
    return list(could_finish(shown))[-1]


def test_a_runner_is_a_threat_by_their_dice_and_their_money():
    assert threats(1, credits=0) == [0]
    assert threats(8, credits=0) == []
    assert threats(8, credits=28) == [0]


@pytest.mark.parametrize(("feet", "has_hope"), [(2, False), (3, True)])
def test_a_runner_who_has_passed_could_finish_only_with_enough(feet, has_hope):
    shown = Shown.at_start(SETUP, [Handicap()] * 2)
    shown.apply(events.RoundBegan(5, 1, (events.Limit(9, 0, 0),) * 2, False))
    runner, hopes = shown.seats[0], Hopes(shown)
    runner.place = Place(0, SETUP.legs[0].steps_left.index(3))
    runner.add(pieces(f"dark:foot*{feet}"))
    assert hopes.has_hope(0)
    runner.status = Status.PASSED
    assert hopes.has_hope(0) == has_hope
    runner.status = Status.SHOPPING
    assert not hopes.has_hope(0)


def test_a_power_symbol_shows_on_just_the_cards_that_use_it():
    def uses_power(card):
        hooks = [hook for hook in vars(card).values() if callable(hook)]
        hooks += [ability.do for ability in (card.before_push, card.rescue) if ability]
        names = {name for hook in hooks for name in getattr(getattr(hook, "__code__", None), "co_names", ())}
        asks_for_it = any(clause.only_if is Measure.POWER for clause in card.clauses)
        return "power" in names or asks_for_it or card.power_doubles_swords or card.power_sword > 1

    for card in CARDS.values():
        assert has_power(build_setup(cards=[card.id]), card.die) == uses_power(card), card.id


def test_a_rounds_story_tells_the_three_things_that_mattered():
    shown = Shown.at_start(SETUP, [Handicap()] * 8)
    shown.apply(events.RoundBegan(1, 0, (events.Limit(9, 0, 0),) * 8, False))
    shown.seats[2].rounds[0].lost_to_a_bust = Gain(feet=4, coins=2)
    start = SETUP.track.steps_to_go(SETUP.track.start)
    for seat, steps in enumerate((1, 4, 0, 2, 1, 0, 6)):
        shown.apply(events.Moved(seat, tuple(Stride(to_go(start - n - 1)) for n in range(steps))))
    rest = [(2, "lost 4[foot] to a bust"), (1, "ran 4")]
    assert highlights(shown, 1) == [(6, "ran 6"), *rest]
    shown.apply(events.Moved(7, ()))
    assert highlights(shown, 1) == [(6, "took the lead"), *rest]


def test_more_than_four_names_in_a_row_become_shapes():
    names = [f"Runner {seat}" for seat in range(8)]
    verdict = swords_verdict(names, events.SwordsCounted((1, 1, 1, 1, 1, 0, 0, 0), (0, 1, 2, 3, 4)))
    assert verdict == "[seat-1], [seat-2], [seat-3], [seat-4] and [seat-5] each beat a rival."
