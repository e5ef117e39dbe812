"""A race told to one phone line by line, for its story and for a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.i18n import _, ngettext
from game.net.phone.pictures import figure_sprite
from game.net.phone.spectator import Spectator, TakenBack
from game.net.phone.table import order_at_round_start, rivals_that_matter
from game.net.protocol import Json
from game.play.words import story
from game.play.words.commentary import tell
from game.play.words.house_rules import differences_title, setup_differences
from game.play.words.terms import die_title, distance_words, gain_marks, listed, position_words, shown_face
from game.rules import Face, Gain, Zone, events


def sentences(*parts: str) -> str:
    """The parts as one text, in which each ends as a sentence does."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    return " ".join(line if line[-1] in ".!?…" else f"{line}." for line in lines if line)


def round_start(race: Spectator) -> int:
    """The place in the race's history at which the round that is being shown began."""
    return max((at for at, each in enumerate(race.history) if isinstance(each, events.RoundBegan)), default=0)


@dataclass(frozen=True)
class _Told:
    """One thing that happened, in words."""

    words: str
    own_words: dict[int, str]
    """What some seats are told in its place."""
    picture: Json
    runner: int | None
    """The runner whose rolling or round it sums up, if it does."""
    order: Sequence[int]


class Narrator:
    """It tells a seat its own every event, and of a rival only how the rolling ended and then the round.

    The phones of one language share it.
    """

    def __init__(self, race: Spectator) -> None:
        self._race, self._shown = race, race.replayed(())
        self._events: list[events.Event] = []
        self._told: list[_Told | None] = []
        """By place in the race's history. Nothing is told of the rounds before it began."""
        self._begins_at = round_start(race)
        self._order = order_at_round_start(self._shown)

    @property
    def _names(self) -> Sequence[str]:
        return self._race.names

    def lines(self, since: int, seat: int | None) -> Iterator[Json]:
        """The lines for the person in `seat`, from a place in the race's history on."""
        for happened in self._race.history[len(self._told) :]:
            self._follow(happened)
            self._told.append(self._tell(happened) if len(self._told) >= self._begins_at else None)
        if since == 0 and any(self._told[:1]):
            yield from self._notice()
        for told in filter(None, self._told[since:]):
            if words := told.words if seat is None else told.own_words.get(seat, told.words):
                is_aside = told.runner not in (None, seat, *rivals_that_matter(told.order, seat))
                yield {"words": words} | told.picture | ({"quiet": True} if is_aside else {})

    def _follow(self, happened: events.Event | TakenBack) -> None:
        if isinstance(happened, TakenBack):
            return self._take_back(happened)
        self._events.append(happened)
        self._shown.apply(happened)
        if isinstance(happened, events.RoundBegan):
            self._order = order_at_round_start(self._shown)
        return None

    def _tell(self, happened: events.Event | TakenBack) -> _Told:
        runner = getattr(happened, "seat", None)
        is_for_each = isinstance(happened, TakenBack | events.RoundBegan)
        own_words = {
            seat: self._words(happened, seat)
            for seat, each in enumerate(self._race.entrants)
            if each.is_human and (is_for_each or seat == runner)
        }
        runner = None if isinstance(happened, events.Finished) else runner
        return _Told(self._words(happened, None), own_words, self._picture(happened), runner, self._order)

    def _take_back(self, taken: TakenBack) -> None:
        latest_first = self._events[::-1]
        for _seat, event in taken.undone:
            latest_first.remove(event)
        self._events = latest_first[::-1]
        self._shown = self._race.replayed(self._events)

    def _picture(self, happened: events.Event | TakenBack) -> Json:
        if isinstance(happened, events.RoundBegan):
            return {"begins": True}
        if not isinstance(happened, events.SwordsCounted):
            return {}
        fighters = [
            {
                "seat": seat,
                "figure": figure_sprite(each.runner, "victory" if seat in happened.winners else "idle"),
                "swords": f"{swords}[sword]",
                "wins": seat in happened.winners,
            }
            for seat, (each, swords) in enumerate(zip(self._race.entrants, happened.swords, strict=True))
            if swords
        ]
        return {"fight": {"fighters": fighters, "verdict": story.swords_verdict(self._names, happened)}}

    def _notice(self) -> Iterator[Json]:
        """What differs from the box, if anything does, as a line before the race's first."""
        if lines := setup_differences(self._shown.setup):
            notice = [differences_title(self._shown.setup), *lines]
            yield {"words": sentences(*notice), "notice": notice}

    def _words(self, happened: events.Event | TakenBack, seat: int | None) -> str:
        names = self._names
        match happened:
            case TakenBack():
                told = events.Passed | events.TurnEnded
                seats = (at for at, event in happened.undone if at == seat or isinstance(event, told))
                undoers = [names[at] for at in dict.fromkeys(seats)]
                return sentences(*(_("{name} takes a move back.").format(name=name) for name in undoers))
            case events.RoundBegan():
                title, news = story.round_title(self._shown), story.red_line_news(names, happened)
                return sentences(title, self._standing(seat), news)
            case events.RunBegan():
                return ""
            case events.SwordsCounted():
                swords = [
                    f"{name}: {count}[sword]"
                    for name, count in zip(names, happened.swords, strict=True)
                    if count
                ]
                fight = _("Sword fight: {swords}.").format(swords=", ".join(swords))
                return sentences(fight, story.swords_verdict(names, happened)) if swords else ""
            case events.RaceWon():
                others = (f"{self._position(at)} {names[at]}" for at in happened.standings[1:])
                return sentences(_("{name} wins!").format(name=names[happened.winner]), ", ".join(others))
            case events.Finished():
                return _("{name} crosses the finish line!").format(name=names[happened.seat])
            case _:
                return self._own(happened) if happened.seat == seat else self._rivals(happened)

    def _position(self, seat: int) -> str:
        return position_words(self._shown.position_of(seat))

    def _distance(self, seat: int) -> str:
        return distance_words(self._shown.setup.track.steps_to_go(self._shown.seats[seat].place))

    def _standing(self, seat: int | None) -> str:
        if seat is None:
            return ""
        position = self._shown.counters_of(seat)[0]
        return f"{position_words(position)}, {self._distance(seat)}" if position else self._distance(seat)

    def _own(self, event: events.SeatEvent) -> str:
        match event:
            case events.Rolled():
                return self._roll(event)
            case events.Busted():
                return sentences(story.bust_words(self._shown.seats[event.seat]))
            case events.Gained(card=None) if event.gain == Gain(fans=1) and not self._shown.running:
                return ""  # The bust has told of it.
        words = tell(self._shown.setup, self._names, event)
        moves = words and isinstance(event, events.Moved)
        words = f"{self._names[event.seat]}: {words}" if words else ""
        return sentences(words, self._distance(event.seat) if moves else "")

    def _roll(self, roll: events.Rolled) -> str:
        setup, state = self._shown.setup, self._shown.seats[roll.seat]
        hits = [piece for piece in roll.results if piece.zone is Zone.ACTIVE]
        symbols = Counter(
            die_title(setup, piece.die)
            + " [power]" * (shown_face(setup, piece.die, piece.face) is Face.POWER)
            for piece in hits
            if piece.face >= Face.SYMBOL
        )
        cards = [f"{count if count > 1 else ''}{title}" for title, count in symbols.items()]
        counted = ngettext("{count} hit of {rolled}", "{count} hits of {rolled}", len(hits))
        counted = counted.format(count=len(hits), rolled=len(roll.results)) if hits else _("No hits")
        if roll.card is not None:
            counted = _("{card}: {effect}").format(card=die_title(setup, roll.card), effect=counted)
        if not hits:
            return sentences(counted)
        stake = gain_marks(self._shown.stake_of(roll.seat))
        return sentences(
            f"{counted}: {listed(cards)}" if cards else counted,
            _("In all: {things}").format(things=stake) if stake else "",
            _("[risk] At risk") if state.at_risk and not self._shown.running else "",
        )

    def _rivals(self, event: events.SeatEvent) -> str:
        name, state = self._names[event.seat], self._shown.seats[event.seat]
        match event:
            case events.Passed():
                stake = gain_marks(self._shown.stake_of(event.seat))
                words = _("{name} passes with {things}.") if stake else _("{name} passes.")
                return words.format(name=name, things=stake)
            case events.Busted():
                return f"{name}: {sentences(story.bust_words(state))}"
            case events.TurnEnded():
                # The bust, the fight and the finish have had their own lines.
                rest: list[events.SeatEvent] = [
                    each for each in state.rounds[-1].happened if not isinstance(each, events.Finished)
                ]
                untold = replace(state.rounds[-1], happened=rest, lost_to_a_bust=None, won_swords=False)
                line = story.round_line(self._shown.setup, self._names, untold)
                distance = self._distance(event.seat)
                return f"{name}: {sentences(line.replace(f' ({distance})', ''), distance)}"
        return ""
