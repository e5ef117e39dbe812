"""A person in the list, and a score against one opponent."""

from dataclasses import dataclass

from pygame import Rect

from game.cast import RIVALS
from game.i18n import _
from game.modes.words import person_name, tally_words
from game.play.seats.entrant import Entrant
from game.records.progress.finishes import Person
from game.records.progress.people import Opponent, Score
from game.records.progress.results import Progress
from game.ui.drawing.palette import CORAL, CREAM, MINT, MUTED, NIGHT, WELL
from game.ui.drawing.pen import Pen
from game.ui.widgets.portraits import draw_portrait
from game.ui.widgets.widget import RADIUS, Button


def draw_face(pen: Pen, box: Rect, runner: str, otherwise: str = "person") -> None:
    draw_portrait(pen, box, runner, CREAM if runner else NIGHT, otherwise)


@dataclass(eq=False)
class PersonButton(Button):
    person: Person
    runner: str
    progress: Progress

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        draw_face(pen, pen.part(face, 12, 10, 80, 80), self.runner)
        width = face.width / pen.metrics.scale - 116
        pen.write(self.label, pen.part(face, 104, 6, width, 50), 34, ink, floor=18, heavy=True)
        pen.write(tally_words(self.progress), pen.part(face, 104, 54, width, 40), 24, ink, floor=18)


def draw_score(pen: Pen, rect: Rect, opponent: Opponent, runner: str, score: Score) -> None:
    """`runner` is a person's, where it is known."""
    if isinstance(opponent, Person):
        name, otherwise = person_name(opponent), "person"
    elif rival := RIVALS.get(opponent):
        name, runner, otherwise = _(rival.name), rival.runner, "bot"
    else:
        name, otherwise = Entrant(opponent).display_name(0), "bot"
    width = rect.width / pen.metrics.scale - 112
    pen.rounded(rect, WELL if score.races else NIGHT, RADIUS)
    draw_face(pen, pen.part(rect, 10, 14, 84, 84), runner, otherwise)
    box = pen.part(rect, 102, 6, width, 42)
    pen.write(pen.shorten(name, box, 18), box, 28, floor=18, heavy=True)
    box = pen.part(rect, 102, 46, width, 58)
    if not score.races:
        pen.write(_("Not met yet"), box, 24, MUTED, floor=16)
        return
    pen.write(f"{score.ahead} : {score.behind}", box, 46, floor=20, fixed=True, heavy=True)
    bar = Rect(rect.left + pen.px(14), rect.bottom - pen.px(22), rect.width - pen.px(28), pen.px(10))
    for count, colour in ((score.races, CORAL), (score.ahead + score.level, MUTED), (score.ahead, MINT)):
        if count:
            pen.rounded(bar.move_to(width=max(bar.height, bar.width * count // score.races)), colour, 5)
