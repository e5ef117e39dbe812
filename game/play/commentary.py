"""One line for each event that is worth telling: in a seat's panel, and in the race log."""

from typing import assert_never

from game.i18n import _, ngettext
from game.play.words import dice_marks, die_mark, die_title, face_marks, gain_marks, seat_mark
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


def tell(setup: Setup, event: events.Event, *, short: bool = False) -> str:
    """Empty for an event that needs no words. A `short` line names a card by its die alone."""
    words = _table_words(event) if isinstance(event, events.TableEvent) else _seat_words(setup, event)
    card: Die | None = getattr(event, "card", None)
    if words and card is not None:
        return _("{card}: {effect}").format(
            card=die_mark(card) if short else die_title(setup, card), effect=words
        )
    return words[:1].upper() + words[1:]


def _table_words(event: events.TableEvent) -> str:
    match event:
        case events.RoundBegan(tie_break=True):
            return _("Round {number}: tie-break").format(number=event.round)
        case events.RoundBegan():
            return _("Round {number}").format(number=event.round)
        case events.SwordsCounted(winners=()):
            return _("Nobody wins the [sword]")
        case events.SwordsCounted():
            return _("[sword] won by {seats}").format(seats="".join(map(seat_mark, event.winners)))
        case events.RaceWon():
            return _("{name} wins!").format(name=seat_mark(event.winner))
        case events.RunBegan():
            return ""
        case _:
            assert_never(event)


def _seat_words(setup: Setup, event: events.SeatEvent) -> str:
    match event:
        case events.Rolled() if event.card is not None:
            count = len(event.results)
            return ngettext("rolls {count} die", "rolls {count} dice", count).format(count=count)
        case events.DiceMoved(to=Zone.ROLL) if event.card and event.pieces[0].zone is Zone.ACTIVE:
            return _("{dice} back to Roll").format(dice=dice_marks(piece.die for piece in event.pieces))
        case events.Placed():
            die, face = die_mark(event.piece.die), face_marks(event.piece.die, event.piece.face)
            words = _("borrows {die} on {face}") if event.source is None else _("turns {die} to {face}")
            return words.format(die=die, face=face)
        case events.Affected():
            return _effect_words(event.effect)
        case events.Busted():
            return _("Bust!")
        case events.Gained():
            return _("gains {things}").format(things=gain_marks(event.gain))
        case events.Moved() if event.route:
            count = len(event.route)
            return ngettext("runs {count} space", "runs {count} spaces", count).format(count=count)
        case events.Moved():
            return _("stays put")
        case events.RewardTaken():
            return _("takes a reward nearby")
        case events.Finished():
            return _("reaches the finish!")
        case events.DieGained():
            words = _("buys {things}") if event.bought else _("gains {things}")
            return words.format(things=die_title(setup, event.die))
        case events.SoldOut():
            return _("an earlier player took the last {die}").format(die=die_mark(event.die))
        case events.DiceLost():
            words = _("returns {dice}") if all(p.borrowed for p in event.pieces) else _("loses {dice}")
            return words.format(dice=dice_marks(piece.die for piece in event.pieces))
        case events.DieGiven():
            return _("gives {die} to {seat}").format(
                die=die_mark(event.piece.die), seat=seat_mark(event.rival)
            )
        case events.Rolled() | events.DiceMoved() | events.Used() | events.Passed() | events.TurnEnded():
            return ""
        case _:
            assert_never(event)


def log_line(setup: Setup, event: events.Event) -> str:
    words = tell(setup, event)
    return words if not words or isinstance(event, events.TableEvent) else f"{seat_mark(event.seat)} {words}"
