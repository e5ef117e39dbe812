import pytest

from game.courses import load_course
from tests.courses.maps import write


@pytest.fixture
def load(tmp_path):
    return lambda root: load_course(write(root, tmp_path))
