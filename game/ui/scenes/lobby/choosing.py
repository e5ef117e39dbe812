"""What the screens that choose a race share: the player's bans, and the words for a choice."""

from dataclasses import replace

from game.courses.setups import CUSTOM, RANDOM, setup_name
from game.i18n import _, ngettext
from game.modes.custom.choice import RaceChoice, card_of
from game.modes.custom.length import minutes
from game.modes.custom.lively import lively_choice
from game.play.words.cards import card_name
from game.play.words.house_rules import differences
from game.play.words.literal import isolated, literal
from game.rules import Setup
from game.ui.app import App


def under_bans(app: App, choice: RaceChoice) -> RaceChoice:
    return choice.with_bans(app.settings.bans)


def as_raced(app: App, choice: RaceChoice, seed: int) -> Setup:
    """Raises `InputError`."""
    return lively_choice(under_bans(app, choice), seed).build(seed)


def as_shown(app: App, choice: RaceChoice, seed: int = 0) -> Setup:
    """The race as a lobby shows it, which hides a random one's draw. Raises `InputError`."""
    setup = as_raced(app, choice, seed)
    return replace(setup, id=RANDOM) if choice.is_random else setup


def people_here(app: App) -> int:
    return sum(each.is_human for each in app.session.seats.state.entrants)


def title_of(choice: RaceChoice, *, is_saved: bool = True) -> str:
    """A published race keeps its name under house rules and bans."""
    is_published = not (choice.course or choice.laps or choice.cards)
    title = isolated(literal(choice.name or "")) or setup_name(choice.setup_id if is_published else CUSTOM)
    return title if is_saved else _("{name} (not saved)").format(name=title)


def minutes_words(count: int) -> str:
    return _("{minutes} min").format(minutes=count)


def length_of(setup: Setup, people: int) -> str:
    return _("[hourglass] About {minutes} min").format(minutes=minutes(setup, people))


def notes_on(app: App, choice: RaceChoice, setup: Setup) -> list[str]:
    """A sentence for each way in which `setup`, as it is shown for `choice`, is not the box's race."""
    if choice.is_random:
        count = len(under_bans(app, choice).bans)
        banned = ngettext("{count} card is banned.", "{count} cards are banned.", count).format(count=count)
        notes = [f"[cross] {banned}"] * bool(count)
        notes += [_("With {card}.").format(card=card_name(card_of(each))) for each in choice.cards]
    else:
        words, unbanned = _("[cross] {card} is banned: {other} stands in."), replace(choice, bans=frozenset())
        pairs = zip(unbanned.build_or_first().cards, setup.cards, strict=True)
        notes = [
            words.format(card=card_name(was), other=card_name(now)) for was, now in pairs if was.id != now.id
        ]
    return notes + differences(setup.numbers)
