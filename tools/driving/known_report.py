"""Opening the report's screen without waiting for a process."""

from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any
from unittest.mock import Mock, patch

from game.play.seats.entrant import entrants_of
from game.simulate.report import Report
from game.ui.scene import Scene
from game.ui.scenes.report import ReportScene
from tools.driving.driver import Driver
from tools.driving.recorded_races import reported

FULL_TABLE = ("human", "human", "human", "baseline")


def answering(report: Report) -> AbstractContextManager[object]:
    """While this holds, the screen is given `report` at once."""
    answer: Future[Report] = Future()
    answer.set_result(report)
    return patch("game.ui.scenes.report.scene.Reporter", return_value=Mock(report=answer, progress=1.0))


def settle(driver: Driver) -> Scene:
    driver.step()
    assert driver.scene.still, "the report has not come"
    return driver.scene


def open_known_report(driver: Driver, name: str = "", **changes: Any) -> Scene:
    record, report = reported(*FULL_TABLE)
    entrants = [replace(entrant, name=name) for entrant in entrants_of(record)]
    with answering(replace(report, **changes)):
        driver.open(ReportScene(driver.app, record, entrants))
    return settle(driver)
