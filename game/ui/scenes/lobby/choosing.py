"""What the screens that choose a race share: the player's bans, and the words for a choice."""

from dataclasses import replace

from game.courses.setups import RANDOM
from game.i18n import _, ngettext
from game.modes.custom.choice import RaceChoice, card_of
from game.modes.custom.length import minutes
from game.modes.custom.lively import lively_choice
from game.modes.custom.preview import race_title
from game.play.words.cards import card_name
from game.play.words.house_rules import setup_differences
from game.rules import Setup
from game.ui.app import App
from game.ui.widgets.previews import laps_words, route

_MOST_BANS_NAMED = 2


def under_bans(app: App, choice: RaceChoice) -> RaceChoice:
    return choice.with_bans(app.settings.bans)


def as_shown(app: App, choice: RaceChoice, seed: int = 0) -> Setup:
    """The race as a lobby shows it, which hides a random one's draw. Raises `InputError`."""
    setup = lively_choice(under_bans(app, choice), seed).build(seed)
    return replace(setup, id=RANDOM) if choice.is_random else setup


def people_here(app: App) -> int:
    return sum(each.is_human for each in app.session.seats.state.entrants)


def title_of(choice: RaceChoice, *, is_saved: bool = True) -> str:
    title = race_title(choice.known_as, choice.name)
    return title if is_saved else _("{name} (not saved)").format(name=title)


def length_of(setup: Setup, people: int) -> str:
    return _("[hourglass] About {minutes} min").format(minutes=minutes(setup, people))


def notes_on(app: App, choice: RaceChoice, setup: Setup) -> list[str]:
    """A sentence for each way in which `setup`, as it is shown for `choice`, is not the box's race."""
    bans = under_bans(app, choice).bans
    if choice.is_random:
        notes = _bans_notes(bans)
        if choice.course or choice.laps:
            notes.append(f"[map] {route(setup) if choice.course else laps_words(len(setup.legs))}")
        picked = (card for card in map(card_of, under_bans(app, choice).cards) if not card.is_own)
        notes += [_("With {card}.").format(card=card_name(card)) for card in picked]
    else:
        words, unbanned = _("[cross] {card} is banned: {other} stands in."), replace(choice, bans=frozenset())
        pairs = zip(unbanned.build_or_first().cards, setup.cards, strict=True)
        swaps = [(was, now) for was, now in pairs if was.id != now.id]
        notes = [words.format(card=card_name(was), other=card_name(now)) for was, now in swaps]
        notes += _bans_notes(bans - {card.id for card in (*setup.cards, *(was for was, _now in swaps))})
    return setup_differences(setup) + notes


def _bans_notes(bans: frozenset[str]) -> list[str]:
    """The banned cards: a few by name, and more by their number."""
    if (count := len(bans)) > _MOST_BANS_NAMED:
        banned = ngettext("{count} card is banned.", "{count} cards are banned.", count)
        return [f"[cross] {banned.format(count=count)}"]
    names = ", ".join(sorted(card_name(card_of(card)) for card in bans))
    return [_("[cross] Banned: {cards}.").format(cards=names)] * bool(bans)
