import pytest

from tests.ui.scenes.launching import launched


@pytest.fixture
def game():
    with launched() as opened:
        yield opened
