import pytest

from game.cli import main


@pytest.fixture
def cubitos(capsys):
    """Runs a command line, and gives its status, standard output and standard error."""

    def run(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return run
