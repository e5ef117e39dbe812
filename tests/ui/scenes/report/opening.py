"""Opening the report's screen without waiting for a process."""

from concurrent.futures import Future
from dataclasses import replace
from unittest.mock import Mock, patch

from game.ui.lineup import entrants_of
from game.ui.scenes.report import ReportScene
from tests.simulate.report.races import reported

FULL_TABLE = ("human", "human", "human", "baseline")


def answering(report):
    """While this holds, the screen is given `report` at once."""
    answer = Future()
    answer.set_result(report)
    return patch("game.ui.scenes.report.scene.Reporter", return_value=Mock(report=answer))


def settle(driver):
    for _ in range(10):
        if driver.scene.still:
            return driver.scene
        driver.step()
    raise AssertionError("the report never settled")


def open_known_report(driver, name="", players=FULL_TABLE, **changes):
    record, report = reported(*players)
    entrants = [replace(entrant, name=name) for entrant in entrants_of(record)]
    with answering(replace(report, **changes)):
        driver.open(ReportScene(driver.app, record, entrants))
    return settle(driver)
