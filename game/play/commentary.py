"""One line for each event that is worth telling: in a seat's panel, and in the race log."""

from game.i18n import N_, _, ngettext
from game.play.words import dice_marks, die_mark, die_title, face_marks, gain_marks, seat_mark
from game.rules import Die, Effect, Setup, Zone, events

_EFFECTS = {
    Effect.SHIELD: N_("the next push is safe"),
    Effect.SACRIFICE: N_("no bust"),
    Effect.MUST_PUSH: N_("must push again"),
    Effect.DOUBLE_SWORDS: N_("[sword] doubled"),
    Effect.KEEP_DICE: N_("some dice stay active"),
    Effect.FREE_DICE: N_("free dice next round"),
    Effect.NO_LIMIT: N_("no limit next round"),
}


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
    return ""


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
            return _(_EFFECTS.get(event.effect, ""))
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
    return ""


def log_line(setup: Setup, event: events.Event) -> str:
    words = tell(setup, event)
    return words if not words or isinstance(event, events.TableEvent) else f"{seat_mark(event.seat)} {words}"
