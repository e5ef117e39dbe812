"""What a newcomer is told once, when the situation is first on their screen."""

from collections.abc import Callable
from dataclasses import dataclass

from game.i18n import N_, _
from game.names import name_key
from game.play.seats.entrant import Entrant
from game.play.words.marks import MARKS
from game.play.words.terms import can_swim, die_mark, gain_marks, has_power, shown_face, swims_by_perk
from game.rules import COLOURS, PASS, Ask, Decision, Die, Effect, Face, Place, Stops, Use, View
from game.rules.course import Space
from game.rules.state import Stage


@dataclass(frozen=True)
class Moment:
    """A decision, with the questions that tips ask of it."""

    view: View
    decision: Decision

    @property
    def stops(self) -> dict[Place, int]:
        """The prices of the places that a move could go to."""
        assert isinstance(self.decision.options, Stops)
        return {
            place: cost for place, cost in self.decision.options.prices.items() if place != self.view.me.place
        }

    @property
    def spaces(self) -> list[Space]:
        return [self.view.setup.track.space(place) for place in self.stops]

    @property
    def is_by_water(self) -> bool:
        track = self.view.setup.track
        return any(track.is_water(there) for here in self.stops for there in track.neighbours(here))

    def showing(self, *faces: Face) -> Die | None:
        """A coloured die among the hits that shows one of the faces."""
        hits = (piece for piece in self.view.me.active if piece.die in COLOURS)
        return next(
            (hit.die for hit in hits if shown_face(self.view.setup, hit.die, hit.face) in faces), None
        )

    def has_symbol(self, die: Die) -> bool:
        return any(piece.die is die and piece.is_symbol for piece in self.view.me.active)

    def offers(self, effect: Effect) -> bool:
        return any(isinstance(option, Use) and option.effect is effect for option in self.decision.options)


@dataclass(frozen=True)
class Tip:
    id: str
    """What the settings remember it by."""
    ask: Ask
    words: str
    when: Callable[[Moment], object] = lambda now: True
    """Whether it is due. If that is a die, the words may speak of its `{die}` and its `{symbol}`."""
    is_short: bool = False
    """Whether it takes one line of the two, and so can come with another."""


def _last_gift(view: View) -> str:
    return gain_marks(view.setup.numbers.next_fan(max(0, view.me.fans - 1)))


_PLAIN_FACES = [face for face in Face if Face.BLANK < face < Face.SYMBOL]
_COINS = N_("Unspent [coin] vanish when the round ends. Only [credit] are kept. Both are money [money].")
_POWER = N_("The lightning [power] is one face of a die. It sets off the card, and its [power] part too.")

TIPS = (
    Tip(
        "draw",
        Ask.DRAW,
        N_("A blank face is a miss, and any other is a hit. Until {at_risk} hits, misses reroll at no risk."),
        lambda now: now.view.setup.numbers.at_risk_from > 1,
    ),
    Tip(
        "refill",
        Ask.DRAW,
        N_("Draw has run out, so Discard refills it."),
        lambda now: now.view.me.discard and len(now.view.me.draw) + len(now.view.me.roll) < now.view.me.limit,
        is_short=True,
    ),
    Tip(
        "choosing",
        Ask.DRAW,
        N_("Your best dice are chosen. The rest wait in Draw."),
        lambda now: len(now.decision.options) > 1,
        is_short=True,
    ),
    Tip(
        "hand",
        Ask.DRAW,
        N_("Each [hand] draws one more die, every round."),
        lambda now: now.view.me.hand_tokens,
        is_short=True,
    ),
    Tip(
        "risk",
        Ask.PUSH,
        N_("Push to reroll your misses. If none hits, you bust: you lose your hits, but win a [fan]."),
        lambda now: now.view.me.at_risk and now.view.me.roll,
    ),
    Tip(
        "put-back",
        Ask.PUSH,
        N_("A [pineapple] pays nothing. Add it to your push, and a bust is less likely, but you must push."),
        lambda now: now.offers(Effect.REROLL),
    ),
    Tip("power", Ask.PUSH, _POWER, lambda now: now.showing(Face.POWER)),
    Tip(
        "must-push",
        Ask.PUSH,
        N_("A card makes you push before you may pass."),
        lambda now: PASS not in now.decision.options,
        is_short=True,
    ),
    Tip(
        "symbol",
        Ask.PUSH,
        N_("Only a symbol, like your {symbol}, sets off a card."),
        lambda now: now.showing(Face.SYMBOL),
        is_short=True,
    ),
    Tip(
        "plain-face",
        Ask.PUSH,
        N_("Your {die} shows no {symbol}, so its card does not act."),
        lambda now: now.showing(*_PLAIN_FACES),
        is_short=True,
    ),
    Tip(
        "dog",
        Ask.PUSH,
        N_("After a [dog] has paid, its die is gone."),
        lambda now: now.has_symbol(Die.BROWN),
        is_short=True,
    ),
    Tip(
        "swords",
        Ask.PUSH,
        N_("When all have rolled, [sword] are compared."),
        lambda now: now.has_symbol(Die.RED),
        is_short=True,
    ),
    Tip(
        "push",
        Ask.PUSH,
        N_("Push to roll your misses again, or pass to stop."),
        lambda now: not now.view.me.at_risk,
        is_short=True,
    ),
    Tip("coins", Ask.PUSH, _COINS, lambda now: now.view.forecast().gain.coins),
    Tip(
        "card-roll",
        Ask.ROLL,
        N_("A card’s roll is a gift: it ignores your limit, and cannot bust. Its misses join your others."),
        lambda now: now.view.table.stage is Stage.ROLL,
    ),
    Tip(
        "fan",
        Ask.DISCARD,
        N_("Your bust won a [fan], who gave you {gift}. Each new fan brings a gift."),
        lambda now: _last_gift(now.view),
    ),
    Tip(
        "run-out",
        Ask.MOVE,
        N_("Past the finish you run on from the start, and it counts: the furthest runner wins."),
        lambda now: any(now.view.setup.track.steps_to_go(place) < 0 for place in now.stops),
    ),
    Tip(
        "jetpack",
        Ask.MOVE,
        N_("Cross a [jetpack] any way: all steps left double."),
        lambda now: any(space.jetpack for space in now.spaces),
        is_short=True,
    ),
    Tip(
        "reward",
        Ask.MOVE,
        N_("A reward pays only if you stop on it."),
        lambda now: any(space.rewards for space in now.spaces),
        is_short=True,
    ),
    Tip(
        "priced",
        Ask.MOVE,
        N_("Money buys the extra steps to a dashed space."),
        lambda now: any(now.stops.values()),
        is_short=True,
    ),
    Tip("move", Ask.MOVE, N_("Each [foot] is a step, in any direction."), is_short=True),
    Tip(
        "shortcut",
        Ask.MOVE,
        N_("From a [shortcut], pay its price to jump ahead."),
        lambda now: any(space.shortcuts for space in now.spaces),
        is_short=True,
    ),
    Tip(
        "swim",
        Ask.MOVE,
        N_("Water takes a [water-foot], which your perk gives."),
        lambda now: swims_by_perk(now.view.setup) and now.is_by_water,
        is_short=True,
    ),
    Tip(
        "swim",
        Ask.MOVE,
        N_("Water takes a [water-foot], which a card gives."),
        lambda now: can_swim(now.view.setup) and not swims_by_perk(now.view.setup) and now.is_by_water,
        is_short=True,
    ),
    Tip(
        "no-swim",
        Ask.MOVE,
        N_("No die in this race can enter water."),
        lambda now: not can_swim(now.view.setup) and now.is_by_water,
        is_short=True,
    ),
    Tip(
        "sprint",
        Ask.SHOP,
        N_("Buy all the dice that your purse allows, even alike. You can roll them in round 1."),
        lambda now: not now.view.table.round,
    ),
    Tip(
        "shop",
        Ask.SHOP,
        N_("Buy up to {purchases} dice, no two alike. They go to Discard: pick them once Draw runs out."),
        lambda now: now.view.table.round and now.view.setup.numbers.purchases > 1,
    ),
    Tip(
        "shop",
        Ask.SHOP,
        N_("Buy one die a round. It goes to Discard: pick it once Draw runs out."),
        lambda now: now.view.table.round and now.view.setup.numbers.purchases == 1,
    ),
    Tip("coins", Ask.SHOP, _COINS, lambda now: now.view.table.round and now.view.me.coins),
    Tip("power", Ask.SHOP, _POWER, lambda now: any(has_power(now.view.setup, die) for die in COLOURS)),
    Tip(
        "what-to-buy",
        Ask.SHOP,
        N_("Cards with [foot] win races, and those with [coin] pay for them. Own a few of each."),
    ),
    Tip(
        "lose",
        Ask.LOSE,
        N_("The die is gone for this race. With fewer weak dice, you draw the strong ones more often."),
        lambda now: PASS in now.decision.options,
    ),
    Tip(
        "give",
        Ask.GIVE,
        N_("Give a weak die: it slows your rival, and you draw your strong ones more often."),
    ),
)
"""The most urgent first. Tips that share an id are one tip, which comes at whichever decision is first."""

_LEFT_BY_THE_TUTORIAL = frozenset(
    ("power", "plain-face", "must-push", "dog", "card-roll", "hand", "run-out", "no-swim", "give", "sprint")
)


class Tips:
    """The tips that one person has yet to see. They are kept by name or, with none, by seat."""

    def __init__(self, seen: set[str], seat: int, entrant: Entrant) -> None:
        self._seen = seen
        self._who = name_key(entrant.name) or f"seat {seat + 1}"

    def _key(self, tip: Tip) -> str:
        return f"{tip.id}/{self._who}"

    def _due(self, now: Moment) -> list[Tip]:
        """The first tip that is due, or the first two short ones."""
        unseen = (tip for tip in TIPS if tip.ask is now.decision.ask and self._key(tip) not in self._seen)
        due = [tip for tip in unseen if tip.when(now)]
        return [tip for tip in due if tip.is_short][:2] if due and due[0].is_short else due[:1]

    def for_decision(self, view: View, decision: Decision) -> str:
        now = Moment(view, decision)
        return " ".join(_worded(tip, now) for tip in self._due(now))

    def note_seen(self, view: View, decision: Decision) -> None:
        self._seen.update(map(self._key, self._due(Moment(view, decision))))

    def note_taught(self) -> None:
        self._seen.update(self._key(tip) for tip in TIPS if tip.id not in _LEFT_BY_THE_TUTORIAL)


def _worded(tip: Tip, now: Moment) -> str:
    numbers, die = now.view.setup.numbers, tip.when(now)
    about = {"die": die_mark(die), "symbol": f"[{MARKS[die]}]"} if isinstance(die, Die) else {}
    return _(tip.words).format(
        at_risk=numbers.at_risk_from, purchases=numbers.purchases, gift=_last_gift(now.view), **about
    )
