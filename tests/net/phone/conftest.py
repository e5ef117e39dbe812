from contextlib import ExitStack, closing

import pytest

from tests.net.callers import Table
from tests.programs import require
from tools.driving.phones import Guest, chromium


@pytest.fixture(scope="module")
def browser():
    require("chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def table(monkeypatch):
    """Two seats for people, and a bot. A test taps faster than any thumb."""
    monkeypatch.setattr("game.net.limits.MESSAGES_A_SECOND", 10_000)
    with Table("human", "human", "baseline") as opened:
        yield opened


@pytest.fixture
def phone(browser, table):
    """Opens the link on one more phone. None may meet a script error, or break the content policy."""
    guests = []
    with ExitStack() as stack:

        def scan(*args, link=None, **options):
            guests.append(stack.enter_context(closing(Guest(browser, table.room.advance, *args, **options))))
            guests[-1].join(table.room, link)
            return guests[-1]

        yield scan
    assert [error for guest in guests for error in guest.errors] == []
