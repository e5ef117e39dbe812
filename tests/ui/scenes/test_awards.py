"""The podium's awards, and the moments that they play again."""

from dataclasses import replace

import pytest
from pygame import Surface

from game import i18n
from game.play.seats.entrant import Entrant, entrants_of
from game.play.shown.awards import AwardKind, awards_of
from game.records import Participant
from game.rules import Gain, events
from game.ui.drawing import text
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.moment import MomentScene, cut
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.results.award_tiles import AwardTile, award_tiles
from game.ui.widgets.podium import Podium
from tests.records.playing import new_match, play
from tools.driving.playing import until
from tools.driving.screens import WIDEST_NAME


@pytest.fixture(scope="module")
def record():
    return play(new_match(2, runners=[Participant("human")] * 4)).record


def test_each_award_shows_its_figure_and_a_press_plays_its_moment_to_the_end(driver, record):
    driver.drawing = False
    podium, pad = driver.open(ResultsScene(driver.app, record, entrants_of(record))), driver.plug()
    driver.wait(1)
    awards = awards_of(record)
    assert {words for each in awards for words in (each.title, each.detail)} <= {
        words.partition("] ")[2] if words.startswith("[") else words for words in driver.words()
    }
    for award in awards:
        tiles = (each for each in podium.focus.widgets if isinstance(each, AwardTile))
        driver.click(next(each for each in tiles if each.award == award).rect.center)
        arena = driver.showing(MomentScene).arena
        runner = arena.shown.seats[award.seat]
        assert arena.shown.round == award.moment.round
        driver.wait(1)
        until(driver, lambda arena=arena: arena.timeline.idle)
        if award.kind is AwardKind.LONGEST_RUN:
            to_go = record.setup.track.steps_to_go
            assert to_go(runner.rounds[-1].began_at) - to_go(runner.place) == award.figure
        driver.press(pad, Command.BACK)
        assert driver.scene is podium


def test_a_moment_shows_only_its_own_runner_and_ends_on_the_deed(record):
    last = {}
    for award in awards_of(record):
        _before, shown = cut(record, award)
        assert {event.seat for event in shown if not isinstance(event, events.TableEvent)} == {award.seat}
        last[award.kind] = type(shown[-1])
    assert [
        last[kind] for kind in (AwardKind.BOLDEST_PUSH, AwardKind.CRUELLEST_BUST, AwardKind.LONGEST_RUN)
    ] == [
        events.Rolled,
        events.Busted,
        events.Moved,
    ]


@pytest.mark.parametrize("language", i18n.languages())
@pytest.mark.parametrize(("seats", "rows"), [(4, 1), (8, 2)])
def test_every_kind_of_award_fits_in_the_narrowest_tile(driver, record, language, seats, rows):
    driver.app.settings.text_size, driver.app.settings.language = 125, language
    driver.app.apply_settings()
    metrics, first = driver.app.metrics, awards_of(record)[0]
    for kind in AwardKind:
        figure = 0.33 if kind in (AwardKind.BOLDEST_PUSH, AwardKind.CRUELLEST_BUST) else 22
        award = replace(first, kind=kind, figure=figure, stake=Gain(feet=12, water_feet=2, coins=12))
        band, people = metrics.rect(*Podium(range(seats), rows).front), [Entrant("human", WIDEST_NAME)] * 4
        with text.recording() as written:
            award_tiles(metrics, band, [award] * (seats + 3), people, print)[0].draw(
                Pen(Surface(metrics.size), metrics), False
            )
        assert [item.fits for item in written] == [True] * 3, written
