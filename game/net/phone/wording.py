"""The page's own few words, and the rules, in the phone's language."""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.i18n import _, speaking
from game.net.phone.pictures import MODEL, face_sprite, figure_sprite
from game.net.phone.spoken import sprite_names
from game.net.protocol import Json
from game.play.words.house_rules import differences_title, setup_differences
from game.play.words.rulebook import Illustration, Posing, pages
from game.rules import Numbers, Setup


@cache
def parts(language: str) -> Json:
    """The parts that depend on the language alone."""
    with speaking(language):
        return {"labels": _labels(language), "names": sprite_names(), "rules": _rules(Numbers())}


@lru_cache(maxsize=8)
def rules_of(setup: Setup, numbers: Numbers, language: str) -> list[Json]:
    """The rules with the reader's own numbers, after what differs at this table from the box."""
    with speaking(language):
        points = [{"title": "", "text": line, "figures": []} for line in setup_differences(setup)]
        own = {"title": differences_title(setup), "points": points}
        return [own] * bool(points) + _rules(numbers)


def _labels(language: str) -> Json:
    return {
        "language": language,
        "undo": _("Undo"),
        "hint": _("Hint"),
        "dice": _("Dice"),
        "cards": _("Cards"),
        "race": _("Race"),
        "help": _("Help"),
        "back": _("Back to the race"),
        "yourTurn": _("It is your turn."),
        "idle": _("Nothing to decide now"),
        "nudged": _("The others are waiting for you!"),
        "name": _("Your name"),
        "runners": _("Your runner"),
        "regulars": _("Raced here before? Tap your name."),
        "more": _("More"),
        "fewer": _("Fewer"),
        "nearer": _("Nearer"),
        "further": _("Further"),
        "stops": _("Spaces to choose from"),
        "hits": _("Your hits"),
        "rivals": _("Rivals"),
        "course": _("Course"),
        "standings": _("Standings"),
        "story": _("The story so far"),
        "said": _("Announcements"),
        "flick": _("[arrow-up] Flick to throw"),
        "glossary": _("On your screen"),
        "reconnecting": _(
            "Looking for the game…\nYour seat is kept. If this lasts, ask the host whether it still runs."
        ),
        "again": _("Play here"),
    }


def _figure(figure: Illustration) -> str:
    if isinstance(figure, Posing):
        return figure_sprite(MODEL, figure.pose)
    return figure if isinstance(figure, str) else face_sprite(*figure)


def _rules(numbers: Numbers) -> list[Json]:
    def topic(title: str, text: str, figures: Iterable[Illustration] = ()) -> Json:
        return {"title": title, "text": text, "figures": list(map(_figure, figures))}

    keys = [
        topic(_("Tab, then Enter or Space"), _("Press any button. After an answer, you are on the big one.")),
        topic(_("Left and right"), _("Step through the stops, the cards or the choices.")),
        topic("P, H, Backspace", _("Pass, hint, undo")),
        topic("D, C, R, Esc", _("Your dice, the cards, the race, and back")),
    ]
    book = [
        {
            "title": page.title,
            "points": [topic(each.title, each.words, each.figures) for each in page.points],
        }
        for page in pages(numbers)
    ]
    return [*book, {"title": _("Keyboard"), "points": keys}]
