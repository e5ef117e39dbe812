"""A draft on a phone: whose turn it is, and each colour with its cards."""

from game.i18n import _, ngettext
from game.modes.custom.drafting import latest_picks, pick_words, picker_name, turn_words
from game.net.phone import table
from game.net.protocol import Json
from game.play.seats.devices import Device
from game.play.seats.seating import Seating
from game.play.words.cards import card_name
from game.play.words.terms import die_mark
from game.rules import COLOURS, Die


def draft_part(seating: Seating, guest: Device) -> Json | None:
    if (draft := seating.draft) is None:
        return None
    is_own_turn, ids = seating.drafts_now(guest), list(draft.cards)

    def colour(die: Die) -> Json:
        pick = draft.picked.get(die)
        cards = [draft.cards[pick.card_id]] if pick else draft.of_colour(die)
        left = ngettext("{count} card to pick from", "{count} cards to pick from", len(cards))
        button = _("Pick {card}") if is_own_turn and not pick else ""
        return {
            "colour": die.id,
            "isOpen": not pick,
            "title": f"{die_mark(die)} {card_name(cards[0]) if pick else left.format(count=len(cards))}",
            "note": picker_name(seating, pick.seat) if pick else "",
            "cards": [
                {
                    "index": ids.index(each.id),
                    "card": table.card(each),
                    "button": button.format(card=card_name(each)),
                }
                for each in cards
            ],
        }

    return {
        "title": _("Your turn: open a colour, and pick its card") if is_own_turn else turn_words(seating),
        "isOwnTurn": is_own_turn,
        "news": [pick_words(seating, pick) for pick in latest_picks(seating)],
        "colours": [colour(die) for die in COLOURS],
    }
