"""The seats in words, the same on every screen."""

from game.i18n import N_, _
from game.play.seats.devices import NO_PHONE_YET, Device, Kind
from game.play.seats.entrant import BOT_NAMES, Entrant, Presence, names_of
from game.play.seats.requests import Cheer, Cheering, Offer, Reseated
from game.play.seats.seating import Claim, HouseRules, Seating
from game.play.words.literal import shown_name
from game.rules import Handicap

DEVICE_ICONS = {
    Kind.MOUSE: "mouse",
    Kind.KEYS: "keyboard",
    Kind.PAD: "pad",
    Kind.PHONE: "phone",
    Kind.OTHER_PC: "globe",
}
CHEER_WORDS = {
    Cheer.CLAP: N_("Bravo!"),
    Cheer.HOORAY: N_("Go, go, go!"),
    Cheer.GASP: N_("Oh no!"),
    Cheer.LAUGH: N_("Ha ha!"),
    Cheer.PUSH: N_("One more roll!"),
    Cheer.LUCKY: N_("Feeling lucky?"),
    Cheer.DUST: N_("Mind my dust!"),
    Cheer.FINISH: N_("See you at the finish!"),
}
OFFER_LABELS = {
    Offer.TAKE_BACK: N_("Take my seat back"),
    Offer.CLAIM: N_("I am {name}"),
    Offer.FREE: N_("Race on for {name}"),
}
STALLED = N_("The host’s PC cannot save the race, so it waits. Free some disk space there.")
_RESEATED_WORDS = {
    Offer.TAKE_BACK: N_("{name} has taken their seat back."),
    Offer.CLAIM: N_("{name} is back, on another device."),
    Offer.FREE: N_("{name} has taken the free seat."),
}


def seat_facts(entrant: Entrant, *, can_sit: bool = False) -> list[str]:
    """What every lobby says of a seat beside its name, its runner, its level and its head start."""
    facts = []
    if can_sit and entrant.is_local and not entrant.device:
        facts.append(_("Press to join"))
    elif entrant.presence is Presence.VACANT:
        facts.append(_("Free seat") if entrant.is_remote or not entrant.name else _("Not here yet"))
    elif entrant.device == NO_PHONE_YET:
        facts.append(_("[phone] Can join by phone"))
    elif entrant.presence is not Presence.HERE:
        facts.append(_("[risk] Away") if entrant.device else _("No device"))
    elif entrant.device:
        facts.append(f"[{DEVICE_ICONS[entrant.device.kind]}] {entrant.device.label}")
        if entrant.says_ready is not None:
            facts.append(_("[check] Ready") if entrant.says_ready else _("[hourglass] Not ready"))
    if entrant.has_stand_in:
        facts.append(_("[bot] A bot is playing"))
    return facts


def level_words(level: str) -> str:
    return f"[bot] {_(BOT_NAMES[level])}"


def gifts_words(handicap: Handicap) -> str:
    gifts = ((handicap.credits, "credit"), (handicap.hand_tokens, "hand"))
    return " ".join(f"+{count}[{name}]" for count, name in gifts if count)


def handicap_words(handicap: Handicap) -> str:
    words = gifts_words(handicap)
    return _("Head start {gifts}").format(gifts=words) if words else _("No head start")


def unready_words(seating: Seating) -> str:
    """Who is not ready, or nothing if everybody is."""
    names = ", ".join(names_of(seating.entrants)[place] for place in seating.unready)
    return names and _("Not ready yet: {names}").format(names=names)


def full_screen_words(way_in: str = "") -> str:
    """Why a fifth person cannot play at a PC. `way_in` is the label of the button that shows the link."""
    if way_in:
        words = _("Four people can play at one screen. Others can join by phone: choose “{button}”.")
        return words.format(button=way_in)
    return _("Four people can play at one screen. Others can open the host’s link on a phone.")


def clock_words(seconds: int) -> str:
    words = _("A bot steps in after {seconds} s").replace("} ", "}\N{NO-BREAK SPACE}")
    return words.format(seconds=seconds) if seconds else _("No time limit")


def rules_words(rules: HouseRules) -> list[str]:
    """The house rules that differ from the usual."""
    words = [_("No hints")] * (not rules.hints) + [_("No undo")] * (not rules.undo)
    return words + [clock_words(rules.idle_seconds)] * bool(rules.idle_seconds)


def guest_label(guest: Device) -> str:
    """What a guest's own screen and the host's both call a guest, whether or not they have a name."""
    return _("Guest {number}").format(number=guest.number)


def offer_label(seating: Seating, seat: int, offer: Offer) -> str:
    return _(OFFER_LABELS[offer]).format(name=names_of(seating.entrants)[seat])


def offer_words(seating: Seating, seat: int, offer: Offer, guest: Device | None = None) -> str:
    """What taking an offer means to the `guest`, or else to the first who held the seat."""
    entrant = seating.entrants[seat]
    if offer is Offer.CLAIM:
        words = _("{name} is away. If that is you, ask for the seat.")
    elif offer is Offer.FREE:
        words = _("A seat is free. You race on under your own name, and this race sets no record.")
    elif entrant.is_remote or entrant.former[-1] != (guest or entrant.former[0]):
        words = _(
            "Another device has claimed your seat. If you take it back, this race does not count for you."
        )
    else:
        words = _("Your seat is being played at the host’s PC.")
    return words.format(name=names_of(seating.entrants)[seat])


def claim_words(seating: Seating, claim: Claim) -> str:
    words = _("{guest} says that they are {name}, and asks for the seat.")
    return words.format(guest=guest_label(claim.claimant), name=names_of(seating.entrants)[claim.seat])


def own_claim_words(seating: Seating, claim: Claim) -> str:
    words = _("You are {guest}. Ask the host or another player to agree that you are {name}.")
    return words.format(guest=guest_label(claim.claimant), name=names_of(seating.entrants)[claim.seat])


def reseated_words(seating: Seating, signal: Reseated) -> str:
    return _(_RESEATED_WORDS[signal.how]).format(name=names_of(seating.entrants)[signal.seat])


def cheer_words(seating: Seating, cheered: Cheering) -> str:
    name, words = shown_name(cheered.name or ""), _(CHEER_WORDS[cheered.cheer])
    if cheered.seat is not None:
        name = names_of(seating.entrants)[cheered.seat]
    return f"{name}: {words}" if name else words
