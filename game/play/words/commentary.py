"""A few words for each event that a seat should be told of as it happens."""

from collections.abc import Sequence
from typing import assert_never

from game.i18n import _, ngettext
from game.play.shown.perks import perk_behind
from game.play.words.perks import perk_name
from game.play.words.terms import dice_marks, die_mark, die_title, face_marks, gain_marks
from game.rules import Die, Effect, Setup, Zone, events


def _effect_words(effect: Effect) -> str:
    match effect:
        case Effect.SHIELD:
            return _("the next push is safe")
        case Effect.SACRIFICE:
            return _("no bust")
        case Effect.MUST_PUSH:
            return _("must push again")
        case Effect.DOUBLE_SWORDS:
            return _("[sword] doubled")
        case Effect.KEEP_DICE:
            return _("some dice stay active")
        case Effect.FREE_DICE:
            return _("free dice next round")
        case Effect.NO_LIMIT:
            return _("no limit next round")
        case Effect.REROLL | Effect.BORROW | Effect.ROLL_GREYS:
            return ""  # The events that follow tell it.
        case _:
            assert_never(effect)


def card_behind(event: events.SeatEvent) -> Die | None:
    card: Die | None = getattr(event, "card", None)
    return card


def tell(setup: Setup, names: Sequence[str], event: events.SeatEvent) -> str:
    """An event in a few words. Empty for one that needs none."""
    words, card = _words(setup, names, event), card_behind(event)
    if perk := perk_behind(setup, event):
        words = words or (_effect_words(Effect.KEEP_DICE) if perk.keeps else "")
        name = f"[perk]\N{NO-BREAK SPACE}{perk_name(perk)}"
        return _("{card}: {effect}").format(card=name, effect=words) if words else name
    if words and card is not None:
        return _("{card}: {effect}").format(card=die_title(setup, card), effect=words)
    return words[:1].upper() + words[1:]


def _words(setup: Setup, names: Sequence[str], event: events.SeatEvent) -> str:
    match event:
        case events.Rolled():
            count = len(event.results)
            words = ngettext("rolls {count} die", "rolls {count} dice", count)
            return "" if event.card is None else words.format(count=count)
        case events.DiceMoved():
            is_put_back = event.card and event.to is Zone.ROLL and event.pieces[0].zone is Zone.ACTIVE
            dice = dice_marks(piece.die for piece in event.pieces)
            return _("{dice} back to Roll").format(dice=dice) if is_put_back else ""
        case events.Placed():
            die, face = die_mark(event.piece.die), face_marks(setup, event.piece.die, event.piece.face)
            words = _("borrows {die} on {face}") if event.source is None else _("turns {die} to {face}")
            return words.format(die=die, face=face)
        case events.Affected():
            return _effect_words(event.effect)
        case events.Gained():
            things = gain_marks(event.gain)  # A step of the fan track may be empty.
            return things and _("gains {things}").format(things=things)
        case events.Moved():
            count = len(event.route)
            words = ngettext("runs {count} space", "runs {count} spaces", count)
            return words.format(count=count) if count else ""
        case events.RewardTaken():
            return _("takes a reward nearby")
        case events.DieGained():
            words = _("buys {things}") if event.bought else _("gains {things}")
            return words.format(things=die_title(setup, event.die))
        case events.SoldOut():
            return _("an earlier player took the last {die}").format(die=die_mark(event.die))
        case events.DiceLost():
            words = _("returns {dice}") if all(p.borrowed for p in event.pieces) else _("loses {dice}")
            return words.format(dice=dice_marks(piece.die for piece in event.pieces))
        case events.DieGiven():
            return _("gives {die} to {seat}").format(die=die_mark(event.piece.die), seat=names[event.rival])
        case events.Used() | events.Busted() | events.Passed() | events.Finished() | events.TurnEnded():
            return ""
        case _:
            assert_never(event)
