"""The page's own few words, and the rules, in the phone's language."""

from functools import cache

from game.cast import RUNNERS
from game.i18n import _, speaking
from game.net.phone.pictures import Json, face_sprite, figure_file
from game.play.rulebook import PAGES, Figure, Posing


@cache
def labels(language: str) -> Json:
    with speaking(language):
        return {
            "language": language,
            "undo": _("Undo"),
            "hint": _("Hint"),
            "cards": _("Cards"),
            "race": _("Standings"),
            "help": _("Help"),
            "back": _("Back to the race"),
            "close": _("Close"),
            "yourTurn": _("It is your turn."),
            "name": _("Your name"),
            "runner": _("Your runner"),
            "stand": _("Leave the seat"),
            "more": _("More"),
            "fewer": _("Fewer"),
            "nearer": _("Nearer"),
            "further": _("Further"),
            "flick": _("Flick up to throw"),
            "glossary": _("On your screen"),
            "reconnecting": _("Looking for the game…"),
            "again": _("Play here"),
        }


def _figure(figure: Figure, runner: str) -> Json:
    if isinstance(figure, Posing):
        return {"file": figure_file(runner, figure.pose)}
    return {"sprite": figure if isinstance(figure, str) else face_sprite(*figure)}


@cache
def rules(language: str) -> list[Json]:
    with speaking(language):
        return [
            {
                "title": _(page.title),
                "points": [
                    {
                        "title": _(point.title),
                        "text": _(point.words),
                        "figures": [_figure(figure, RUNNERS[n % len(RUNNERS)]) for figure in point.figures],
                    }
                    for point in page.points
                ],
            }
            for n, page in enumerate(PAGES)
        ]
