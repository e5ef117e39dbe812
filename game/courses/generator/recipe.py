"""What a course is generated from, and the course itself: in memory, or kept in a file."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game import paths
from game.courses.errors import one_line
from game.courses.generator.chance import Chance
from game.courses.generator.landscapes import LANDSCAPES
from game.courses.generator.layout import LENGTHS, draw_layout
from game.courses.generator.scenery import dress
from game.courses.generator.tmx import MapWriter, tilesets_of
from game.courses.loader import LoadedCourse, load_course
from game.courses.tiled.references import PICTURES_FOLDER
from game.errors import InputError, unknown
from game.names import printable
from game.rules import Course

USUAL_LENGTH = "medium"
SEEDS = 10**6
"""The bound on a seed that the game draws, so that it is easy to pass on. Any other will do too."""

_ID = re.compile(rf"surprise-({'|'.join(LANDSCAPES)})-({'|'.join(LENGTHS)})-(0|-?[1-9][0-9]{{0,39}})")
_LOOPS = ("Loop Петля", "Circuit Коло", "Ring Кільце")
_RUNS = ("Run Шлях", "Trail Стежка", "Road Дорога")


@dataclass(frozen=True)
class Recipe:
    seed: int
    length: str
    landscape: str

    def __post_init__(self) -> None:
        if self.length not in LENGTHS:
            raise unknown("length", self.length, LENGTHS)
        if self.landscape not in LANDSCAPES:
            raise unknown("landscape", self.landscape, LANDSCAPES)
        if not _ID.fullmatch(self.id):
            raise InputError("A course's seed has at most 40 digits.")

    @classmethod
    def of(cls, seed: int, length: str = USUAL_LENGTH, landscape: str | None = None) -> "Recipe":
        """With no landscape, the seed picks one."""
        return cls(
            seed,
            length,
            Chance(f"{seed}:landscape").pick(list(LANDSCAPES)) if landscape is None else landscape,
        )

    @classmethod
    def from_id(cls, course_id: str) -> "Recipe | None":
        match = _ID.fullmatch(course_id)
        return cls(int(match[3]), match[2], match[1]) if match else None

    @property
    def id(self) -> str:
        """The course's id, which stands for it wherever a shipped course's would."""
        return f"surprise-{self.landscape}-{self.length}-{self.seed}"


@lru_cache(maxsize=16)
def generate(recipe: Recipe) -> LoadedCourse:
    """The course, with its scenery. No file is written, so none lies at its `path`."""
    return load_course(paths.MAPS / f"{recipe.id}.tmx", root=_map(recipe))


def bare_course(recipe: Recipe) -> Course:
    """The same course as `generate` gives, in half the time, since it gets no scenery."""
    return load_course(paths.MAPS / f"{recipe.id}.tmx", root=_map(recipe, is_dressed=False)).course


def keep(recipe: Recipe, file: Path, name: str = "") -> None:
    """Write the map, and beside it any of its pictures that are not there yet.

    Raises `OSError`, which is a `FileExistsError` if the map's name is taken. Nothing is overwritten.
    """
    root = _map(recipe, printable(one_line(name, len(name))))  # XML cannot hold every character.
    _write_new(file, ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
    try:
        for source in (Path(image.attrib["source"]) for image in root.iter("image")):
            (file.parent / source).parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                _write_new(
                    file.parent / source, (paths.MAPS / source.relative_to(PICTURES_FOLDER)).read_bytes()
                )
    except OSError:
        file.unlink()
        raise


def _write_new(file: Path, content: bytes) -> None:
    opened = file.open("xb")
    try:
        with opened:
            opened.write(content)
    except BaseException:
        file.unlink()
        raise


def _map(recipe: Recipe, name: str = "", *, is_dressed: bool = True) -> Element:
    landscape, tilesets = LANDSCAPES[recipe.landscape], tilesets_of(recipe.landscape)
    layout = draw_layout(LENGTHS[recipe.length], landscape.water, Chance(recipe.id))
    spaces, chance = layout.board.spaces, Chance(f"{recipe.id}:look")
    theme = chance.pick(landscape.names.split(",")).split()
    kind = chance.pick(_LOOPS if layout.is_loop else _RUNS).split()
    names = {"name": name} if name else {"name": f"{theme[0]} {kind[0]}", "name_uk": f"{kind[1]} {theme[1]}"}
    writer = MapWriter(layout.board, tilesets)
    if is_dressed:
        scenery = dress(layout.board, layout.marks, writer.frame, recipe.landscape, tilesets.sizes, chance)
        for layer, props in scenery.items():
            writer.add_props(layer, props)
    writer.add_track({cell: chance.whole(0, 3) for cell in spaces})
    writer.add_red_lines(layout.red_lines)
    writer.add_marks(layout.marks)
    return writer.finish(landscape.backdrop, names | {"generated_as": recipe.id})
