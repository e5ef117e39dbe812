"""Turns a map's objects and stamps into rewards, jetpacks, shortcuts and red lines."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from game.courses import limits
from game.courses.errors import CourseError, one_line
from game.courses.space_map import SpaceMap, cell_name
from game.courses.vocabulary import MARKS, ZONE, canonical, hint, nearest
from game.i18n import _
from game.rules.course import Point, Reward, RewardKind, Shortcut

_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,10})(\.0*)?")


@dataclass(frozen=True, slots=True)
class Mark:
    """An object of the map, or a stamp on a tile layer. An object with no class may be a shortcut's exit."""

    id: int
    name: str
    kind: str
    properties: Mapping[str, str]
    points: tuple[Point, ...]
    is_line: bool
    is_tile: bool
    layer: str = ""
    """The tile layer of a stamp, which has no id."""

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.points, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def whole_number(text: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(text)
    return int(match[1]) if match else None


def _pair(mark: Mark) -> str:
    return canonical(mark.properties.get("pair", ""))


class Marks:
    """What the objects put on each space."""

    def __init__(self, objects: list[Mark], board: SpaceMap) -> None:
        self._board = board
        self._by_id: dict[int, list[Mark]] = defaultdict(list)
        self._exits_by_pair: dict[str, list[Mark]] = defaultdict(list)
        for mark in objects:
            self._by_id[mark.id].append(mark)
            if mark.kind == "shortcut-exit":
                self._exits_by_pair[_pair(mark)].append(mark)
        self._used_exits: set[int] = set()
        self.rewards: dict[int, list[Reward]] = defaultdict(list)
        self.jetpacks: set[int] = set()
        self.shortcuts: dict[int, list[Shortcut]] = defaultdict(list)
        self.exits: list[tuple[Mark, int]] = []
        self.red_lines: list[Mark] = []
        self.warnings: list[str] = []
        for mark in objects:
            if mark.kind in MARKS:
                self._add(mark)
                self._warn_of_misspellings(mark)
            elif mark.kind == ZONE and mark.is_tile:
                self._warn(_("{object} is no zone. Paint zones on a tile layer, with the Stamp Brush."), mark)
            elif mark.kind and len(self.warnings) <= limits.WARNINGS:
                message = _("{object} has a class that the game does not know.")
                known = [*MARKS, ZONE] if mark.layer else MARKS
                self.warnings.append(f"{message.format(object=self.label(mark))} {hint(mark.kind, known)}")
        for mark in objects:
            if mark.kind == "shortcut-exit" and not self.is_exit(mark):
                self._warn(_("{object} is the exit of no shortcut. Place its shortcut, or delete it."), mark)

    def is_exit(self, mark: Mark) -> bool:
        return id(mark) in self._used_exits

    def _warn(self, message: str, mark: Mark) -> None:
        if len(self.warnings) <= limits.WARNINGS:
            self.warnings.append(message.format(object=self.label(mark)))

    def label(self, mark: Mark) -> str:
        """How a message begins when it is about an object or a stamp."""
        if mark.layer:
            return _("The stamp ({name}) at cell {cell} of the layer “{layer}”").format(
                name=one_line(mark.kind), cell=self._cell_of(mark), layer=mark.layer
            )
        return _("Object {id} ({name}) at cell {cell}").format(
            id=mark.id,
            name=", ".join(filter(None, (one_line(mark.kind), mark.name))) or _("no class"),
            cell=self._cell_of(mark),
        )

    def _cell_of(self, mark: Mark) -> str:
        return cell_name(self._board.cell_at(mark.centre))

    def _add(self, mark: Mark) -> None:
        if mark.kind == "shortcut-exit":
            return
        if mark.kind == "red-line":
            if not mark.is_line or len(mark.points) < 2:
                message = _("{object} is not a line. Draw it with Tiled’s Insert Polygon tool, left open.")
                raise CourseError(message.format(object=self.label(mark)))
            self.red_lines.append(mark)
            return
        space = self._space_under(mark)
        if space is None:
            message = _("{object} is on no space. Move its centre onto a space, or delete it.")
            raise CourseError(message.format(object=self.label(mark)))
        if mark.kind == "jetpack":
            self.jetpacks.add(space)
        elif mark.kind == "shortcut":
            shortcut = self._shortcut(mark, space)
            self.shortcuts[space].append(shortcut)
            self.exits.append((mark, shortcut.exit))
        else:
            self.rewards[space].append(self._reward(mark))

    def _space_under(self, mark: Mark) -> int | None:
        return self._board.space_of.get(self._board.cell_at(mark.centre))

    def _reward(self, mark: Mark) -> Reward:
        if mark.kind == "fan":
            return Reward(RewardKind.FAN)
        if mark.kind == "lose-die":
            return Reward(RewardKind.LOSE_DIE, self._number(mark, "count") or 1)
        if mark.kind == "gain-die":
            return Reward(RewardKind.GAIN_DIE, self._number(mark, "max-price"))
        amount = self._number(mark, "amount")
        if amount is None:
            message = _("{object} has no “amount”. Add that property in Tiled, with the number of credits.")
            raise CourseError(message.format(object=self.label(mark)))
        return Reward(RewardKind.CREDITS, amount)

    def _exit_of(self, mark: Mark) -> Mark:
        """The object that `to` points at, else the exit with the same `pair`."""
        number = whole_number(mark.properties.get("to", ""))
        if number or not _pair(mark):
            targets = self._by_id.get(number or -1, [])
            message = _("{object} has no exit. Point its “to” property at one object on the exit space.")
        elif targets := self._exits_by_pair.get(_pair(mark), []):
            message = _("{object} has several exits “{pair}”, at cells {cells}. Keep one of them.")
        else:
            message = _("{object} has no exit. Put the exit stamp “{pair}” on the space that it leads to.")
        if len(targets) != 1:
            pair, cells = (
                one_line(mark.properties.get("pair", "")),
                "; ".join(map(self._cell_of, targets[:4])),
            )
            raise CourseError(message.format(object=self.label(mark), pair=pair, cells=cells))
        return targets[0]

    def _shortcut(self, mark: Mark, entry: int) -> Shortcut:
        target = self._exit_of(mark)
        space = self._space_under(target)
        if space is None or space == entry:
            if target.layer:
                message = _("{object} has its exit at cell {cell}. Move that onto another space.")
            else:
                message = _("{object} has no exit: object {exit} must be on another space. Move it in Tiled.")
            raise CourseError(
                message.format(object=self.label(mark), exit=target.id, cell=self._cell_of(target))
            )
        money, feet = self._number(mark, "money", least=0), self._number(mark, "feet", least=0)
        if money is None and feet is None:
            message = _("{object} has no price. Add a “money” or a “feet” property in Tiled, or both.")
            raise CourseError(message.format(object=self.label(mark)))
        self._used_exits.add(id(target))
        return Shortcut(space, money, feet)

    def _number(self, mark: Mark, name: str, least: int = 1) -> int | None:
        if name not in mark.properties:
            return None
        value = whole_number(mark.properties[name])
        if value is None or not least <= value <= limits.MARK_NUMBER:
            message = _(
                "{object} has “{value}” for “{name}”. Set it to a whole number from {least} to {most}."
            )
            details = {"value": one_line(mark.properties[name]), "name": name.replace("-", "_")}
            raise CourseError(
                message.format(object=self.label(mark), least=least, most=limits.MARK_NUMBER, **details)
            )
        return value

    def _warn_of_misspellings(self, mark: Mark) -> None:
        """Warn of a misspelt optional property, which would silently take its default."""
        absent = [name for name in MARKS[mark.kind] if name not in mark.properties]
        for name in mark.properties if absent and len(self.warnings) <= limits.WARNINGS else ():
            if meant := nearest(name, absent):
                message = _(
                    "{object} has a property “{name}” that the game ignores. Did you mean “{nearest}”?"
                )
                self.warnings.append(
                    message.format(
                        object=self.label(mark), name=one_line(name), nearest=meant.replace("-", "_")
                    )
                )
