from dataclasses import replace
from itertools import pairwise

import pytest
from pygame import Rect, Surface

from game import i18n
from game.records import positions
from game.rules import Ask
from game.simulate.report import Mistake
from game.ui import text
from game.ui.metrics import Metrics
from game.ui.scenes.report.curves import halfway, spread
from game.ui.scenes.report.decisions import DecisionCard
from game.ui.scenes.report.verdict import verdict
from tests.records.playing import new_match, play
from tools.driving.recorded_races import reported


@pytest.mark.parametrize(
    ("luck", "choices", "sentence"),
    [
        (0.3, 0, "W and L chose about equally well, and the dice decided it."),
        (0.3, -0.3, "L made better choices, but the dice carried W home."),
        (0.3, 0.3, "W beat L with both better choices and kinder dice."),
        (0.9, 0.3, "W beat L by kinder dice, and a little by better choices."),
        (0.3, 0.9, "W beat L by better choices, and a little by luck."),
        (0, 0.3, "The dice were even-handed: W beat L by better choices."),
        (-0.3, 0.3, "L had kinder dice, but W won by better choices."),
        (0, 0, "W beat L, with little between them in luck or choices."),
        (-0.3, 0, "W beat L, though neither the dice nor the choices show why."),
    ],
)
def test_the_verdict_follows_the_winners_edge(luck, choices, sentence):
    report = replace(reported("human", "baseline")[1], winner=0, luck=(luck, 0), choices=(choices - 1, -1))
    assert verdict(report, ["W", "L"], [1]) == sentence


def test_the_verdict_tells_namesakes_apart():
    sentence = verdict(reported("human", "baseline")[1], ["Bot", "Bot"], [])
    assert "[seat-1]Bot" in sentence
    assert "[seat-2]Bot" in sentence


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
            mistake = Mistake(0, race.view(entry.seat), decision, entry.action, other, 0.994, 0.999)
            card = DecisionCard.of(Rect(0, 0, 390, 186), 0, mistake, "Щ" * 12)
            with text.recording() as written:
                card.draw(surface, metrics)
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
