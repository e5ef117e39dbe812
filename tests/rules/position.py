"""State a position, script the dice, act, and read what a player would see.

    me = position(cards="rock-on", active="green light*2", roll="light")
    me.use("green")
    me.push(rolling="miss miss")
    assert me.busted and me.fans == 1

A die is `kind[:face][:used][:borrowed][@zone][*count]`; `light` and `dark` are the greys. In Active and in a
roll, a bare kind shows its first face: the symbol, or a grey's coin. `rolling` names the hits of the next
tosses, with `|` between tosses; other dice miss, and tosses past the script are seeded.
"""

from dataclasses import astuple, replace

from game.rules import (
    PASS,
    PUSH,
    Ask,
    Buy,
    Die,
    Face,
    Gain,
    MoveTo,
    Numbers,
    Pick,
    Piece,
    Place,
    Race,
    Setup,
    Show,
    Take,
    Use,
    Zone,
    events,
    stages,
)
from game.rules.cards import FAMILIES
from game.rules.dice import FACES
from game.rules.revisions import REVISION, find_card
from game.rules.state import Player, Table
from game.rules.steps.roll_phase import PUSH_OR_PASS
from game.rules.stream import Stream
from game.rules.turn import Turn
from tests.rules.sketch import STRAIGHT, sketch

_KINDS = {die.id.removesuffix("-grey"): die for die in Die} | {die.id: die for die in Die}
_FACES = {face.id: face for face in Face}


def kind(name):
    return _KINDS[name]


def _words(text):
    for word in text.split():
        word, _, count = word.partition("*")
        yield from [word] * int(count or 1)


def pieces(text, zone=Zone.ACTIVE):
    found = []
    for word in _words(text):
        word, _, where = word.partition("@")
        name, *notes = word.split(":")
        die, lies = kind(name), Zone[where.upper()] if where else zone
        faces = [_FACES[note] for note in notes if note not in ("used", "borrowed")] or FACES[die]
        assert faces[0] in FACES[die], f"no such face: {word}"
        face = faces[0] if lies is Zone.ACTIVE else Face.BLANK
        found.append(Piece(die, lies, face, "used" in notes, "borrowed" in notes))
    return found


class Dice:
    """Some dice, equal to the text that names them in any order."""

    def __init__(self, held, zone):
        self.held, self.zone = sorted(held), zone

    def __eq__(self, text):
        return self.held == sorted(pieces(text, self.zone))

    def __len__(self):
        return len(self.held)

    def __repr__(self):
        return repr(self.held)


def _place(at):
    return Place(0, at) if isinstance(at, int) else Place(*at)


def _player(*, draw="", roll="", active="", discard="", at=0, **values):
    zones = [pieces(text, zone) for text, zone in zip((draw, roll, active, discard), Zone, strict=True)]
    player = Player(_place(at), _place(at), *zones)
    player.limit, player.at_risk = Numbers().limit, len(player.active) >= Numbers().at_risk_from
    player.has_borrowed = any(piece.borrowed for piece in player.pool)
    for name, value in values.items():
        setattr(player, name, value)
    return player


def _card(name):
    """An id, or `id@revision` for the card as it once was. A card stands for itself."""
    if not isinstance(name, str):
        return name
    card_id, _, revision = name.partition("@")
    return find_card(card_id, int(revision or REVISION))


def setup_with(cards="", course=STRAIGHT, laps=1):
    """The first race's cards, but for those named. `course` is a course, a sketch, or a list of them."""
    named = {card.die: card for card in map(_card, cards.split() if isinstance(cards, str) else cards)}
    courses = course if isinstance(course, list) else [course]
    legs = tuple(sketch(leg, f"leg-{n}") if isinstance(leg, str) else leg for n, leg in enumerate(courses))
    return Setup("custom", legs * laps, tuple(named.get(first.die, first) for first, *_ in FAMILIES))


def position(
    cards="",
    *,
    course=STRAIGHT,
    laps=1,
    rivals=({},),
    supply=None,
    start_seat=0,
    new_round=False,
    perks=(),
    **mine,
):
    """Seat 0's side of a race, after its first roll; or, with `new_round`, before everyone's draw.

    `mine` and each dict in `rivals` take `draw`, `roll`, `active`, `discard`, `at` (a space, or a lap and a
    space) and any field of `Player`. A rival with nothing in Roll has passed. `supply` maps kinds to counts.
    `perks` are seat 0's.
    Nothing happens until the first action or question, so a seat with nothing to push can still `run`.
    """
    setup = setup_with(cards, course, laps)
    if perks:
        setup = replace(setup, perks=(tuple(perks), *[()] * len(rivals)))
    players = [_player(**{"at": setup.track.start, **stated}) for stated in (mine, *rivals)]
    held = [piece.die for player in players for piece in player.pool if not piece.borrowed]
    left = [
        0 if die is Die.START else setup.numbers.box_for(len(players))[die] - held.count(die) for die in Die
    ]
    for name, count in (supply or {}).items():
        left[kind(name)] = count
    table = Table(setup, players, left, start_seat)
    streams = [Stream(f"position:{seat}") for seat in range(len(players))]
    if new_round:
        stages.begin_round(table, [Turn(table, seat, stream, None) for seat, stream in enumerate(streams)])
    else:
        table.round, table.lendable = 1, tuple(die for die in Die if left[die])
        for player in players:
            if player.roll or player is players[0]:
                player.agenda.append(PUSH_OR_PASS)
    return Position(_Game(table, streams), 0)


class _Game:
    def __init__(self, table, streams):
        self.table, self.streams, self.race, self.events = table, streams, None, []


class Position:
    """One seat's hands and eyes. Any field of its `Player` reads as its own; actions return the seat."""

    def __init__(self, game, seat):
        self._game, self.seat, self.table = game, seat, game.table
        self.player = game.table.players[seat]

    def __getattr__(self, name):
        value = getattr(self.player, name)
        return Dice(value, Zone[name.upper()]) if name.upper() in Zone.__members__ else value

    def rival(self, seat=1):
        return Position(self._game, seat)

    @property
    def race(self):
        game = self._game
        if game.race is None:
            game.race = Race.resume(game.table, game.streams)
            game.events += game.race.opening
        return game.race

    # Reading

    @property
    def decision(self):
        return self.race.decision(self.seat)

    @property
    def asked(self):
        return self.decision and self.decision.ask

    @property
    def options(self):
        return list(self.decision.options)

    @property
    def offered(self):
        """The kinds of dice among the options."""
        choices = getattr(self.decision.options, "offered", None) or self.options
        return {choice.die.id.removesuffix("-grey") for choice in choices if hasattr(choice, "die")}

    @property
    def stops(self):
        """The price of each stop: by space on the first lap, and by lap and space after it."""
        return {at if at.lap else at.space: price for at, price in self.decision.options.prices.items()}

    @property
    def pool(self):
        """All the seat's dice but the start die, wherever they lie."""
        held = [piece.moved[Zone.DRAW] for piece in self.player.pool if piece.die is not Die.START]
        return Dice(held, Zone.DRAW)

    def seen(self, event_type):
        """The events of one type so far: this seat's, or the table's."""
        events_of_type = [event for event in self._game.events if isinstance(event, event_type)]
        return [event for event in events_of_type if getattr(event, "seat", self.seat) == self.seat]

    @property
    def gained(self):
        """All that the seat has been paid so far."""
        return Gain(*map(sum, zip(*(astuple(event.gain) for event in self.seen(events.Gained)), strict=True)))

    def left(self, name):
        return self.table.supply[kind(name)]

    # Acting

    def script(self, rolling):
        for toss in () if rolling is None else rolling.split("|"):
            hits = pieces(" ".join(word for word in _words(toss) if word != "miss"))
            self._game.streams[self.seat].script.append(tuple((hit.die, hit.face) for hit in hits))
        return self

    def play(self, action, rolling=None):
        self.script(rolling)
        self._game.events += self.race.apply(self.seat, action)
        return self

    def push(self, rolling=None):
        return self.play(PUSH, rolling)

    def decline(self):
        return self.play(PASS)

    def run(self):
        """Every seat that is still asked to push passes, and the Run phase begins."""
        for seat in self.race.waiting_seats():
            if self.rival(seat).asked is Ask.PUSH:
                self.rival(seat).decline()
        return self

    def pick(self, dice="", rolling=None):
        """Pick offered dice. A bare kind means the first such die in Draw, Roll, Active or Discard."""
        offered, picked = list(self.decision.options.offered), []
        for word in _words(dice):
            exact = ":" in word or "@" in word
            picked.append(pieces(word)[0] if exact else next(p for p in offered if p.die is kind(word)))
            offered.remove(picked[-1])
        return self.play(Pick(tuple(picked)), rolling)

    def use(self, die, rolling=None):
        (piece,) = pieces(die)
        return self.play(next(o for o in self.options if isinstance(o, Use) and o.piece is piece), rolling)

    def show(self, die):
        (piece,) = pieces(die)
        return self.play(Show(piece.die, piece.face))

    def move(self, to):
        return self.play(MoveTo(_place(to)))

    def stay(self):
        """Stay put, if there is anywhere else to go."""
        return self.move(self.player.place) if self.asked is Ask.MOVE else self

    def buy(self, name):
        return self.play(Buy(kind(name)))

    def take(self, name):
        return self.play(Take(kind(name)))

    def finish_round(self):
        """Every seat passes, stays put and declines all that it can, until the round is over."""
        playing = self.table.round
        while self.race.round == playing and self.race.winner is None:
            seat = self.rival(self.race.waiting_seats()[0])
            seat.play(PASS if PASS in seat.decision.options else seat.decision.options[0])
        return self
