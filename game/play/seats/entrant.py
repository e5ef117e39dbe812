"""Who sits in each seat of a race."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.bots import is_built_in
from game.cast import RUNNERS, Rival, level_of, rival_of
from game.i18n import N_, _
from game.names import clean_name, name_key
from game.play.seats.devices import Device, Kind
from game.play.words.literal import as_written, shown_name
from game.play.words.terms import seat_mark
from game.records import Record
from game.records.record import HUMAN, without_file
from game.records.tags import HAT_TAG, LENT_TAG, seats_in
from game.rules import Handicap
from game.rules.dice import Named

STAND_IN = "normal"
"""The bot that plays for a person who is away, or for a bot that has failed."""
MAX_HANDICAP_CREDITS, MAX_HANDICAP_HANDS = 10, 3

BOT_NAMES = {
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "hard": N_("Hard bot"),
    "master": N_("Master bot"),
    "baseline": N_("Baseline bot"),
    "random": N_("Random bot"),
}
LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard"), "master": N_("Master")}


class Presence(Named):
    HERE = 0
    AWAY = 1
    """The seat's device or connection is lost, and the seat is kept."""
    GONE = 2
    """Away for so long that the seat is offered to others."""
    VACANT = 3
    """Nobody holds the seat: it waits in a lobby, or its guest was removed from a race."""


@dataclass(frozen=True)
class Entrant:
    """Whoever is in a seat, and what plays it."""

    player: str
    """`HUMAN`, a bot's id, or a rival such as `pip@hard`."""
    name: str = ""
    """As it was typed. It may be empty."""
    runner: str = ""
    device: Device | None = None
    """One of this PC's may hold several seats. A person with none is this PC's, and takes a free one."""
    handicap: Handicap = Handicap()  # noqa: RUF009
    hat: str = ""
    presence: Presence = Presence.HERE
    has_stand_in: bool = False
    former: tuple[Device, ...] = ()
    """The guests who held the seat for this person before, the first first. Each can take it back."""
    says_ready: bool | None = None
    """Whether a guest is ready to start or, on the podium, is staying for more. None if not asked."""
    lost_runner: str = ""
    """The runner that another person has swapped away from them, which comes back if that one moves on."""

    @property
    def is_played_by_bot(self) -> bool:
        return self.has_stand_in or not self.is_human

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    @property
    def rival(self) -> Rival | None:
        return rival_of(self.player)

    @property
    def level(self) -> str | None:
        return level_of(self.player)

    @property
    def is_local(self) -> bool:
        """Whether it is a person who plays with this PC's own devices."""
        return self.is_human and not self.is_remote

    @property
    def is_remote(self) -> bool:
        """Whether it is a guest, on a phone or at another PC."""
        return self.device is not None and self.device.is_remote

    @property
    def gives_way(self) -> bool:
        """Whether it is a person whose seat in a lobby a newcomer can have."""
        return self.presence in (Presence.VACANT, Presence.GONE)

    @property
    def is_at_other_pc(self) -> bool:
        return self.device is not None and self.device.kind is Kind.OTHER_PC

    def display_name(self, seat: int) -> str:
        """The name to show in `seat`, which counts from 0. It is translated, and safe in any text."""
        if shown := shown_name(self.name):
            return shown
        if self.is_human:
            return _("Player {number}").format(number=seat + 1)
        if self.rival:
            return _(self.rival.name)
        if self.player in BOT_NAMES:
            return _(BOT_NAMES[self.player])
        return shown_name(without_file(self.player))

    def marked_name(self, seat: int) -> str:
        return f"{seat_mark(seat)} {self.display_name(seat)}"

    def name_and_level(self, seat: int) -> str:
        """The name, with a rival's level."""
        name = self.display_name(seat)
        return f"{name} · {_(LEVEL_NAMES[self.level])}" if self.rival and self.level else name

    def to_json(self) -> dict[str, str | int]:
        """What the settings remember of a seat."""
        who = {"player": self.player, "name": self.name, "runner": self.runner}
        gifts = {"handicap_credits": self.handicap.credits, "handicap_hands": self.handicap.hand_tokens}
        return {**who, **gifts, **({"hat": self.hat} if self.hat else {})}

    @classmethod
    def from_json(cls, saved: object) -> "Entrant":
        """Read a seat of the settings. Each value that makes no sense falls back to its default."""
        values = saved if isinstance(saved, dict) else {}

        def words(key: str) -> str:
            value = values.get(key)
            return value if isinstance(value, str) else ""

        def count(key: str, most: int) -> int:
            value = values.get(key)
            return value if type(value) is int and 0 <= value <= most else 0

        return cls(
            words("player") or HUMAN,
            clean_name(words("name")),
            words("runner"),
            handicap=Handicap(
                count("handicap_credits", MAX_HANDICAP_CREDITS), count("handicap_hands", MAX_HANDICAP_HANDS)
            ),
            hat=words("hat"),
        )


def seats_of(device: Device, entrants: Sequence[Entrant]) -> list[int]:
    """The seats that one of this PC's devices plays. Every one plays for a person who is alone at the PC."""
    people = [seat for seat, entrant in enumerate(entrants) if entrant.is_local]
    return people if len(people) == 1 else [seat for seat in people if entrants[seat].device == device]


def with_runners(entrants: Sequence[Entrant]) -> list[Entrant]:
    """The entrants, each with a different runner. A rival has its own, and others keep a free one."""
    runners = {seat: each.rival.runner for seat, each in enumerate(entrants) if each.rival}
    for seat, each in enumerate(entrants):
        if each.runner in RUNNERS and each.runner not in runners.values():
            runners.setdefault(seat, each.runner)
    for seat in range(len(entrants)):
        if seat not in runners:
            runners[seat] = next(runner for runner in RUNNERS if runner not in runners.values())
    return [replace(each, runner=runners[seat]) for seat, each in enumerate(entrants)]


def entrants_of(record: Record) -> list[Entrant]:
    entrants = [
        Entrant(
            runner.player,
            runner.name,
            runner.runner,
            handicap=runner.handicap,
            hat=record.tags.get(HAT_TAG.format(seat=seat), ""),
        )
        for seat, runner in enumerate(record.runners)
    ]
    return with_runners(entrants)


def entrants_to_resume(record: Record) -> list[Entrant]:
    """The entrants of a saved race, with its stand-ins. A record never makes the game load a bot's file."""
    lent = seats_in(record, LENT_TAG)
    return [
        replace(each, has_stand_in=each.is_human and seat in lent)
        if each.is_human or is_built_in(each.player)
        else replace(each, player=STAND_IN)
        for seat, each in enumerate(entrants_of(record))
    ]


def names_of(entrants: Sequence[Entrant]) -> list[str]:
    """Each seat's name, for use in a sentence. Namesakes are told apart by their seats' marks."""
    names = [each.display_name(seat) for seat, each in enumerate(entrants)]
    keys = [name_key(as_written(name)) for name in names]
    return [
        f"{seat_mark(seat)}\N{NO-BREAK SPACE}{name}" if keys.count(keys[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]
