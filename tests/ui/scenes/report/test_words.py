from dataclasses import replace
from itertools import pairwise

import pytest
from pygame import Rect, Surface

from game import i18n
from game.play.seats.entrant import entrants_of
from game.play.shown.purchases import Investment, Purchase
from game.records import positions
from game.rules import PASS, PUSH, Ask, Gain, MoveTo, Place
from game.rules.dice import OWNABLE
from game.simulate.report import Account, GoodMove, Mistake
from game.ui.drawing import text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.pen import Pen
from game.ui.scenes.report.decisions import DecisionCard
from game.ui.scenes.report.dice import DicePage, draw_best_dice
from game.ui.scenes.report.plot import halfway, spread
from game.ui.scenes.report.review import draw_move
from game.ui.scenes.report.wording import lesson, verdict
from tests.play.stated import run, stated
from tests.records.playing import new_match, play
from tests.rules.position import position
from tools.driving.recorded_races import reported


def won_with(luck, choices):
    account = Account(0.5, luck, 0, 0, choices, 1)
    return replace(reported("human", "baseline")[1], winner=0, accounts=(account, account))


@pytest.mark.parametrize(
    ("luck", "choices", "opening"),
    [
        (0.5, 0, "W won by kinder dice.\nThe race turned in round "),
        (0.8, -0.3, "W won by kinder dice, despite costlier choices."),
        (0.25, 0.25, "W won by both kinder dice and better choices."),
        (0.05, 0.4, "W won by better choices.\nThe race"),
        (-0.3, 0.8, "W won by better choices, despite the dice."),
        (0.15, 0.12, "W won, and whether by dice or by choices is too close to call."),
        (0.1, 0.1, "W won. Dice or choices? The report cannot explain most of it."),
        (0.6, -0.4, "W won. Dice or choices? The report cannot explain most of it."),
    ],
)
def test_the_verdict_follows_the_winners_account(luck, choices, opening):
    assert verdict(won_with(luck, choices), ["W", "L"]).startswith(opening)


def test_the_verdict_tells_namesakes_apart():
    assert "[seat-1]Bot" in verdict(won_with(0.5, 0), ["Bot", "Bot"])


@pytest.mark.parametrize("language", i18n.languages())
def test_every_kind_of_decision_is_told_from_its_alternative_and_fits_its_card(driver, language):
    i18n.set_language(language)
    metrics, surface, asks = Metrics((1280, 720), 1.25), Surface((1280, 720)), set()
    for seed in range(6):
        record, seen = play(new_match(seed)).record, set()
        for entry, race in zip(record.entries, positions(record), strict=True):
            decision = race.decision(entry.seat)
            other = decision.options[-(decision.options[0] == entry.action)]
            if (decision.ask, race.round // 5) in seen or other == entry.action:
                continue
            seen.add((decision.ask, race.round // 5))
            mistake = Mistake(0, race.view(entry.seat), decision, entry.action, other, 0.989, 0.995)
            card = DecisionCard.of(Rect(0, 0, 390, 186), 0, mistake, ["Щ" * 12] * 4)
            with text.recording() as written:
                card.draw(Pen(surface, metrics))
                draw_move(Pen(surface, metrics), metrics.rect(0, 0, 890, 306), mistake, ["Щ" * 12] * 4)
            assert [item.text for item in written if not item.fits] == []
            assert len(set(card.actions) - {""}) == len(set(card.chances)) == 2
            asks.add(decision.ask)
    assert len(asks) > len(Ask) / 2


def test_labels_that_would_collide_are_spread_in_order_within_bounds():
    places = spread([100, 0, 100, 99], 30, 0, 100)
    assert places == [70, 0, 100, 40]


def test_a_curve_never_overshoots_its_points():
    points = list(enumerate([0, 0, 100, 101, 0, 50, 50]))
    for index, ((_, start), (_, end)) in enumerate(pairwise(points)):
        assert min(start, end) <= halfway(points, index)[1] <= max(start, end)


def test_a_lesson_speaks_for_the_better_action_whether_or_not_it_was_chosen():
    me = position(active="purple light*2", roll="light*3")
    asked = 0, me.race.view(0), me.decision
    assert lesson(Mistake(*asked, PASS, PUSH, 0.2, 0.4)) == "The push was worth its risk."
    assert lesson(GoodMove(*asked, PASS, PUSH, 0.4, 0.2)) == "A push had more to lose than to gain."
    me = position(active="purple light*4", at=15).run()
    asked, free, bought = (0, me.race.view(0), me.decision), MoveTo(Place(0, 19)), MoveTo(Place(0, 20))
    assert lesson(Mistake(*asked, bought, free, 0.2, 0.4)) == "The money was better kept."
    assert lesson(GoodMove(*asked, bought, free, 0.4, 0.2)) == "The extra steps were worth paying for."


@pytest.mark.parametrize("language", i18n.languages())
def test_every_kind_of_die_fits_the_page_of_a_very_long_race(driver, language):
    i18n.set_language(language)
    record, rich = stated([[run(1)], []], *[[[], []]] * 109), Gain(feet=9, coins=9, credits=9, fans=1)
    bought = tuple(Purchase(number, 10) for number in range(1, 13))
    dice = [Investment(die, bought, (rich,) * 110, (1,)) for die in OWNABLE]
    pen = Pen(Surface((1280, 720)), Metrics((1280, 720), 1.25))
    with text.recording() as written:
        DicePage(record, entrants_of(record), dice).draw(pen)
        draw_best_dice(pen, pen.rect(0, 0, 650, 454), record.setup, dice)
    assert [item.text for item in written if not item.fits] == []
    assert "1–8" in [item.text for item in written]
