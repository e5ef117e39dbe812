"""Small square-celled courses, typed as text.

    sketch('''S . c3 | J    . F
              . ~ ~  | to5m4 # #''')

`S` start, `F` finish, `.` track, `~` water, `#` no space, `|` a red line (the first row's cut all rows).
Marks: `c3` credits, `fan`, `lose2`, `gain` or `gain5`, `J` jetpack, and `to5m4f2`, a shortcut to space 5 for
4 money or 2 feet. `+` joins several, as in `~+c3`. Spaces are numbered in reading order.
"""

import re

from game.rules.course import Course, Geometry, Reward, RewardKind, Shortcut, Space, Terrain

_TERRAINS = {"S": Terrain.START, "F": Terrain.FINISH, "~": Terrain.WATER}
_REWARDS = {
    "c": RewardKind.CREDITS,
    "fan": RewardKind.FAN,
    "lose": RewardKind.LOSE_DIE,
    "gain": RewardKind.GAIN_DIE,
}
_CELL = 64


def _number(text):
    return int(text) if text else None


def _space(word, neighbours, lines_behind):
    terrain, rewards, shortcuts = Terrain.TRACK, [], []
    marks = word.split("+")
    for mark in marks:
        if mark in _TERRAINS:
            terrain = _TERRAINS[mark]
        elif found := re.fullmatch(r"to(\d+)(?:m(\d+))?(?:f(\d+))?", mark):
            shortcuts.append(Shortcut(*map(_number, found.groups())))
        elif mark not in (".", "J"):
            name, amount = re.fullmatch(r"([a-z]+)(\d*)", mark).groups()
            rewards.append(Reward(_REWARDS[name], _number(amount) or (None if name == "gain" else 1)))
    return Space(terrain, neighbours, lines_behind, tuple(rewards), "J" in marks, tuple(shortcuts))


def sketch(text, name="sketch"):
    rows = [line.split() for line in text.strip().splitlines()]
    bars = [at for at, word in enumerate(rows[0]) if word == "|"]
    lines = [at - earlier for earlier, at in enumerate(bars)]
    cells = {
        (x, y): word
        for y, row in enumerate(rows)
        for x, word in enumerate(word for word in row if word != "|")
        if word != "#"
    }
    numbers = {cell: number for number, cell in enumerate(cells)}
    spaces = []
    for (x, y), word in cells.items():
        around = [cell for cell in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if cell in cells]
        neighbours = tuple(numbers[cell] for cell in around if {word, cells[cell]} != {"S", "F"})
        spaces.append(_space(word, neighbours, sum(line <= x for line in lines)))
    half, height = _CELL / 2, len(rows) * _CELL
    geometry = Geometry(
        size=((max(x for x, _ in cells) + 1) * _CELL, height),
        cell_outline=((-half, -half), (half, -half), (half, half), (-half, half)),
        centres=tuple(((x * _CELL + half, y * _CELL + half),) for x, y in cells),
        red_lines=tuple(((x * _CELL, 0), (x * _CELL, height)) for x in lines),
    )
    return Course(name, name.title(), tuple(spaces), geometry)


STRAIGHT = sketch("S" + " ." * 29 + " F", "straight")
"""Thirty plain steps: a space's number is its distance from the start."""
