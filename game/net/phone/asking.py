"""A seat's prompt as the page draws it."""

from itertools import chain, repeat

from game.net.phone.pictures import face_sprite, faces_of, portrait_sprite
from game.net.phone.spectator import Spectator
from game.net.phone.table import MOST_NAMED
from game.net.protocol import Json
from game.play.prompts.controls import BigButton, Chip, Sheet
from game.play.words.terms import position_words

_KEYBOARD_HINT = "[arrow-up] "


def button(big: BigButton | None) -> Json | None:
    if big is None:
        return None
    warning = "[risk] " * big.danger
    return {
        "label": big.label,
        "detail": warning + big.detail,
        "enabled": big.enabled,
        "danger": big.danger,
    }


def _chip(chip: Chip, text: str, race: Spectator, count: int) -> Json:
    face = face_sprite(*chip.face) if chip.face else ""
    name = chip.name or ", ".join(filter(None, (face and f"[{face}]", chip.label)))
    described = {
        "face": face,
        "label": chip.label,
        "badge": chip.badge,
        "count": chip.count,
        "dim": chip.dim,
        "name": name,
        "text": "" if text in name else text,
    }
    return (
        described if chip.seat is None else described | _rival(chip.seat, race, is_tight=count > MOST_NAMED)
    )


def _rival(seat: int, race: Spectator, *, is_tight: bool) -> Json:
    """Of many rivals, each has room for a face and a position. The chosen one's name is under them."""
    pictures = {"face": portrait_sprite(race.entrants[seat].runner), "badge": f"seat-{seat + 1}"}
    return pictures | ({"label": "", "count": position_words(race.positions[seat])} if is_tight else {})


def sheet(race: Spectator, seat: int, shown: Sheet | None, *, chooses: bool) -> Json | None:
    if shown is None:
        return None
    texts = chain(() if shown.counting else shown.other_texts, repeat(""))
    return {
        "title": shown.title.removeprefix(_KEYBOARD_HINT),
        "chips": [
            _chip(chip, text, race, len(shown.chips)) for chip, text in zip(shown.chips, texts, strict=False)
        ],
        "focus": shown.focus,
        "chooses": chooses,
        "counting": shown.counting,
        "acts": shown.is_aside,
        "text": shown.text,
        "faces": [] if shown.faces is None else faces_of(race.shown.setup.for_seat(seat), shown.faces),
        "tip": shown.tip,
    }
