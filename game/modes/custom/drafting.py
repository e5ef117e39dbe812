"""From a lobby's race to a draft of its cards, and back."""

from dataclasses import replace
from random import Random

from game.i18n import _
from game.modes.custom.choice import RaceChoice, chosen_as, unbanned
from game.modes.custom.lively import card_weights
from game.play.seats.authority import HostSeats
from game.play.seats.draft import Draft, Pick
from game.play.seats.entrant import names_of
from game.play.seats.seating import Seating
from game.play.words.cards import card_name
from game.rules import COLOURS, Setup
from game.rules.setup import MOST_SEATS


def begin_draft(seats: HostSeats, choice: RaceChoice, chance: Random) -> None:
    """Offer the choice's own cards, and the published ones that it has not banned."""
    published = tuple(card for colour in COLOURS for card in unbanned(colour, choice.bans))
    draft = Draft(published, tuple(chance.sample(range(MOST_SEATS), MOST_SEATS)), tuple(choice.designs))
    # Bots lean towards the cards that get bought, and most of all to the table's own.
    weights = card_weights()
    most = max(weights.values())
    seats.begin_draft(
        draft, sorted(draft.cards, key=lambda card: chance.expovariate(weights.get(card, most)))
    )


def drafted(choice: RaceChoice, setup: Setup, draft: Draft) -> RaceChoice:
    """The choice, which has built `setup`, with a finished draft's cards. It is no longer the one named."""
    if choice.is_random and choice.course is None:
        choice = replace(choice, course=setup.legs[0].id)
    cards = tuple(chosen_as(draft.cards[draft.picked[colour].card_id]) for colour in COLOURS)
    base = RaceChoice.setup_id if choice.is_random else choice.setup_id
    return replace(choice, setup_id=base, cards=cards, name=None)


def picker_name(seating: Seating, seat: int | None) -> str:
    if seat is None or seating.seats[seat] is None:
        return _("Drawn at random")
    return names_of(seating.entrants)[seating.place_in_race(seat)]


def turn_words(seating: Seating) -> str:
    """Whose turn it is in the draft."""
    if seating.drafter is None:
        return _("The eight cards are picked")
    return _("{name} picks a card").format(name=picker_name(seating, seating.drafter))


def pick_words(seating: Seating, pick: Pick) -> str:
    assert seating.draft
    return f"{picker_name(seating, pick.seat)}: {card_name(seating.draft.cards[pick.card_id])}"


def latest_picks(seating: Seating) -> list[Pick]:
    """The last person's pick, and those of the bots that have followed it at once."""
    picks = seating.draft.picks if seating.draft else ()
    people = [seat for seat, each in enumerate(seating.seats) if each and each.is_human]
    return list(picks[max((at for at, pick in enumerate(picks) if pick.seat in people), default=0) :])
