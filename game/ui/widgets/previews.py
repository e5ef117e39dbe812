"""Pictures and captions of a race that is yet to start."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect

from game import i18n
from game.i18n import N_, _, ngettext
from game.names import characters
from game.play.words.literal import literal
from game.rules import Course, Setup
from game.ui.art.icons import icon
from game.ui.course.picture import preview
from game.ui.drawing.palette import GOLD, NIGHT, OUTLINE, Colour
from game.ui.drawing.pen import Pen
from game.ui.drawing.text import VerticalAlign

RANDOM_RACE_WORDS = N_("Any course, and any card of each colour. You find out as the race starts.")
LONGEST_NAME = 28

_cached_preview = lru_cache(maxsize=12)(preview)


def forget_previews() -> None:
    """For when a map has been saved: new scenery leaves it the same course, with another picture."""
    _cached_preview.cache_clear()


def clipped(name: str) -> str:
    """A name from a file, which may be of any length, as text of a length that the lobby has room for."""
    shown = characters(literal(name[:200]))
    return "".join(shown if len(shown) <= LONGEST_NAME else [*shown[: LONGEST_NAME - 1], "…"])


def course_name(course: Course) -> str:
    return clipped(course.name_in(i18n.language()))


def courses_of(setup: Setup) -> list[Course]:
    return list(dict.fromkeys(setup.legs))


def route(setup: Setup) -> str:
    return legs_words(setup.legs)


def legs_words(legs: Sequence[Course]) -> str:
    """The courses and the laps, as a caption."""
    courses = list(dict.fromkeys(legs))
    if len(courses) > 1:
        return _("{first}, then {second}").format(
            first=course_name(courses[0]), second=course_name(courses[1])
        )
    return f"{course_name(courses[0])} · {laps_words(len(legs))}"


def length_words(setup: Setup) -> str:
    """The shortest dry route, in which each new lap is a step, and the red lines on the way."""
    steps = sum(course.steps_left[course.start] + 1 for course in setup.legs) - 1
    lines = sum(course.red_lines for course in setup.legs)
    length = ngettext("[foot] {count} step", "[foot] {count} steps", steps).format(count=steps)
    marks = ngettext("[red-line] {count} red line", "[red-line] {count} red lines", lines).format(count=lines)
    return f"{length}   {marks}"


def laps_words(laps: int) -> str:
    return ngettext("{count} lap", "{count} laps", laps).format(count=laps)


def draw_courses(pen: Pen, rect: Rect, courses: Sequence[Course]) -> None:
    """Draw courses side by side. With no course, the sign of a shuffle."""
    if not courses:
        draw_placeholder(pen, rect, "shuffle")
        return
    for cell, course in zip(pen.grid(rect, len(courses), 1, 8), courses, strict=True):
        pen.framed(_cached_preview(course, cell.size), cell, 18, 4)


def write_or_shorten(
    pen: Pen, words: str, rect: Rect, size: int, colour: Colour, heavy: bool = False
) -> Rect:
    """Write words with a name in them, which are cut if they fit in no size."""
    shown = words if pen.fits(words, rect, size, 18, heavy) else pen.shorten(words, rect, 18)
    return pen.write(shown, rect, size, colour, floor=18, heavy=heavy)


def draw_notes(pen: Pen, rect: Rect, notes: Sequence[str], valign: VerticalAlign = "middle") -> None:
    """Write how a race differs from the box's: as many of the notes as fit, and how many more there are."""
    for count in range(len(notes), -1, -1):
        more = len(notes) - count
        rest = ngettext("And {count} more change.", "And {count} more changes.", more).format(count=more)
        shown = [*notes[:count], *[rest] * bool(more)]
        for words in ("\n".join(shown), " ".join(shown)):
            if pen.fits(words, rect, 26, 20):
                pen.write(words, rect, 26, GOLD, floor=20, valign=valign)
                return


def draw_placeholder(pen: Pen, rect: Rect, icon_name: str) -> None:
    pen.panel(rect, NIGHT, 18, OUTLINE, 4)
    pen.centred(icon(icon_name, min(rect.size) // 2), rect.center)
