"""Writes the pictures and colours of the phone's page, from the game's own."""

from itertools import product
from pathlib import Path

from game.cast import RUNNERS
from game.modes.tour.standing import HATS
from game.net.phone.pictures import MODEL, face_sprite, figure_sprite, portrait_sprite
from game.paths import ASSETS
from game.play.words.marks import MARKS
from game.rules.dice import COINS_ON, Die, Face
from game.rules.revisions import every_face
from game.ui.art.cast import rig
from game.ui.art.cast.motion import Pose
from game.ui.art.runners import CREATURES
from game.ui.art.svg import AMBER, GOLD, INK, blend, box, disc, document, flat, line, lit, shape, web
from game.ui.drawing import palette
from tools.art import icons, write_drawings

_PAGE = ASSETS / "page"
_COLOURS = (
    "OUTLINE",
    "NIGHT",
    "PANEL",
    "WELL",
    "CREAM",
    "MUTED",
    "FELT",
    "GOLD",
    "CORAL",
    "MINT",
    "PINK",
    "RED_LINE",
)


def _stamp(name: str, size: float, x: float, y: float, opacity: float = 1) -> str:
    place = f'x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size:g}" height="{size:g}"'
    return f'<use href="#sprite-{name}" {place} opacity="{opacity:g}"/>'


def _print(die: Die, face: Face) -> str:
    """As `game.ui.dice.faces` lays it out."""
    mark = MARKS[die]
    if face is Face.SYMBOL:
        return _stamp(mark, 66, 50, 44)
    if face is Face.POWER:
        return _stamp(mark, 61, 46, 41) + _stamp("power", 38, 68, 62)
    engraving = _stamp(mark, 26, 28, 22, 0.55)
    if face is Face.BLANK:
        return engraving
    if face in (Face.FOOT, Face.CREDIT):
        return engraving + _stamp(face.id, 58, 54, 52)
    type_style = f'font-size="42" font-weight="900" text-anchor="middle" fill="{INK}" stroke="none"'
    coin = shape(disc(56, 49, 26), AMBER, 3) + flat(disc(56, 49, 20), GOLD)
    return f'{engraving}{coin}<text x="56" y="64" {type_style}>{COINS_ON[face]}</text>'


def _face(die: Die, face: Face) -> str:
    colour, top = web(palette.DICE[die]), box(9, 3, 82, 82, 17)
    body = (
        shape(box(7, 2, 86, 96, 19), blend(colour, INK, 0.4)) + flat(top, colour) + line(top, 2, lit(colour))
    )
    return document(100, 100, 4, body, _print(die, face))


def _symbol(name: str, source: str) -> str:
    opening, *drawing = source.removesuffix("</svg>\n").splitlines()
    return f'<symbol id="sprite-{name}" {opening[opening.index("viewBox") :]}{"".join(drawing)}</symbol>\n'


def _sprites() -> str:
    """One file, where each icon by itself would be a request."""
    sprites = {path.stem: source for path, source in icons.drawings().items()}
    for runner, hat in product(RUNNERS, ("", *(each.id for each in HATS))):
        sprites[portrait_sprite(runner, hat)] = rig.portrait(CREATURES[runner], hat)
    for runner, pose in (*product(RUNNERS, (Pose.IDLE, Pose.VICTORY)), *product([MODEL], Pose)):
        sprites[figure_sprite(runner, pose.value)] = rig.figure(CREATURES[runner], pose, 0.2, False)
    for die in Die:
        for face in sorted({*every_face(die), Face.SYMBOL}):
            sprites[face_sprite(die, face)] = _face(die, face)
    symbols = (_symbol(name, source) for name, source in sprites.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg">\n{"".join(symbols)}</svg>\n'


def _palette() -> str:
    colours = {name.lower().replace("_", "-"): getattr(palette, name) for name in _COLOURS}
    shared = "".join(f"  --{name}: {web(colour)};\n" for name, colour in colours.items())
    seats = (
        f'[data-seat="{seat}"] {{ --seat: {web(colour)}; }}\n' for seat, colour in enumerate(palette.SEATS)
    )
    dice = (f'[data-die="{die.id}"] {{ --die: {web(colour)}; }}\n' for die, colour in palette.DICE.items())
    return f"/* Written by tools/art/page.py. */\n:root {{\n{shared}}}\n{''.join((*seats, *dice))}"


def drawings() -> dict[Path, str]:
    return {_PAGE / "sprites.svg": _sprites(), _PAGE / "palette.css": _palette()}


def build() -> None:
    write_drawings(drawings())
