"""Bots of one's own, named `file.py:Class`. Whatever they do wrong is reported as bad input."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from copy import copy
from dataclasses import replace
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any

from game.bots.bot import Bot
from game.bots.stopwatch import timed
from game.errors import InputError
from game.rules import Action, Decision, Stops, View
from game.rules.stream import seeded_number

_LONGEST_QUOTE = 200


def is_own_bot(name: str) -> bool:
    return ":" in name or name.lower().endswith(".py")


def _quote(text: str) -> str:
    return " ".join(text.split())[:_LONGEST_QUOTE]


@contextmanager
def _reported(failure: str, file: Path) -> Iterator[None]:
    """Run a stranger's code. What it prints goes to standard error, so that `--json` stays whole."""
    try:
        with timed(failure), redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
        where = f" (line {frames[-1].lineno})" if frames else ""
        raise InputError(f"{failure}: {type(error).__name__}: {_quote(str(error))}{where}") from error


@cache
def _module(file: Path) -> ModuleType:
    name = f"cubitos_bot_{seeded_number(ascii(file), 10**9)}"
    loader = SourceFileLoader(name, str(file))
    spec = spec_from_loader(name, loader)
    assert spec
    sys.modules[name] = module = module_from_spec(spec)
    sys.path.append(str(file.parent))  # A bot may import the modules that lie beside it.
    loader.exec_module(module)
    return module


def _private(decision: Decision) -> Decision:
    options = copy(decision.options)
    if isinstance(options, Stops):
        options.prices = options.prices.copy()
    return replace(decision, options=options)


class OwnBot(Bot):
    """Stands between the race and a stranger's bot, which sees only copies and so cannot alter the race."""

    def __init__(self, name: str, race_seed: int, seed: int) -> None:
        super().__init__(seed)
        file_name, _, class_name = name.rpartition(":")
        if not file_name or not class_name.isidentifier():
            raise InputError(f"Name a bot of your own as file.py:Class, not {name!r}.")
        self._file = Path(file_name).absolute()
        self._who = f"The bot {name}, in the race with seed {race_seed},"
        with _reported(f"The bot {name} cannot be loaded", self._file):
            kind = getattr(_module(self._file), class_name, None)
        if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
            raise InputError(f"{file_name} has no class {class_name} with a method `choose`.")
        with _reported(f"{self._who} failed to start", self._file):
            self._bot: Any = kind(seed) if issubclass(kind, Bot) else kind()

    def choose(self, view: View, decision: Decision) -> Action:
        moment = f"in round {view.table.round}"
        with _reported(f"{self._who} failed {moment}", self._file):
            action: Action = self._bot.choose(View(view.table.copy(), view.seat), _private(decision))
            if action in decision.options:
                return action
            shown = _quote(repr(action))
        raise InputError(f"{self._who} picked an illegal action {moment}: {shown} for `{decision.ask.id}`.")
