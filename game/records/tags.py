"""A record's tags, and whose result counts by them. They are stored, so their names never change."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from game.records.record import Record

CUP_TAG = "cup"
"""The cup as it stood when this race began, as JSON."""
GUEST_TAG = "guest"
"""Another PC held the race, so its cup does not go on from this record."""
TOUR_TAG = "tour"
"""The id of the Tour's stop."""
DAILY_TAG = "daily"
"""The date of the daily race."""
LATER_TRY_TAG = "later-try"
"""This daily race is not the day's first, so its dice are known."""
RETRY_TAG = "retry"
"""The id of the race that this one was branched from."""
SEASON_TAG = "season"
"""The Season that the race is part of, and the race's number in it."""
HINTED_TAG = "hinted"
"""The people's seats that have been given a hint."""
GHOST_TAG = "ghost"
"""The race is run beside a ghost, on its dice."""
KNOWN_DICE_TAG = "known-dice"
"""The seed was given, by a code or a flag."""
STAND_IN_TAG = "stand-in"
"""The people's seats in which a bot or another person has played, so that nobody's result counts."""
LENT_TAG = "lent"
"""The people's seats that a bot is playing now."""
REKEYED_TAG = "rekeyed"
"""The race's fresh dice are no second try: they were drawn when guests came."""
ELSEWHERE_TAG = "elsewhere"
"""The seats whose people sit at another PC, which keeps their results."""
ORDER_TAG = "order"
"""The time to list the race by, since the clock was behind that of an earlier save."""
FIXED_TAG = "fixed"
"""What the table chose for a random race, and so was not drawn: `course`, `laps`, and colours."""
BANS_TAG = "bans"
"""The cards that a random race could not draw."""
TABLE_RULES_TAG = "table-rules"
"""Any of `no-hints`, `no-undo` and the clock's seconds, as in `clock-30`."""
HAT_TAG = "hat-{seat}"

SHORT_SEED_BITS, SECRET_SEED_BITS = 32, 64
"""A short seed can be found from seven rolls in a few hours, and a secret one cannot."""


def day_named(words: str | None) -> date | None:
    try:
        return date.fromisoformat(words) if words else None
    except ValueError:
        return None


def seats_in(record: Record, tag: str) -> set[int]:
    """The seats that a tag lists. Any other value means them all, since 1.0.0 wrote `played`."""
    seats = {str(seat): seat for seat in range(len(record.runners))}
    named = record.tags.get(tag, "").split()
    return {seats[word] for word in named} if seats.keys() >= set(named) else set(seats.values())


def with_words(tags: Mapping[str, str], tag: str, words: Sequence[str]) -> dict[str, str]:
    """A copy of the tags, in which `tag` lists just these words. With none, it is left out."""
    others = {name: value for name, value in tags.items() if name != tag}
    return {**others, tag: " ".join(words)} if words else others


def with_seats(tags: Mapping[str, str], tag: str, seats: Collection[int]) -> dict[str, str]:
    return with_words(tags, tag, [*map(str, sorted(seats))])


def is_retry(record: Record) -> bool:
    return RETRY_TAG in record.tags or (bool(record.fresh_dice) and REKEYED_TAG not in record.tags)


def has_known_dice(record: Record) -> bool:
    return GHOST_TAG in record.tags or KNOWN_DICE_TAG in record.tags


def has_a_guessable_seed(record: Record) -> bool:
    """Whether a guest could work out coming rolls that are meant to be a secret."""
    if has_known_dice(record) or (DAILY_TAG in record.tags and not is_retry(record)):
        return False
    seed = record.fresh_dice[-1].seed if record.fresh_dice else record.seed
    return seed.bit_length() <= SHORT_SEED_BITS


def contenders(record: Record) -> list[int]:
    """The people's seats that earn a result at the finish, on this PC or another, as the race stands."""
    if is_retry(record) or has_known_dice(record):
        return []
    void = seats_in(record, STAND_IN_TAG)
    return [seat for seat, runner in enumerate(record.runners) if runner.is_human and seat not in void]


def counted_seats(record: Record) -> list[int]:
    """Those whose results this PC keeps as its own."""
    elsewhere = seats_in(record, ELSEWHERE_TAG)
    return [seat for seat in contenders(record) if seat not in elsewhere]


def may_count(record: Record) -> bool:
    """Whether anyone, here or elsewhere, still races for a result."""
    return bool(contenders(record))
