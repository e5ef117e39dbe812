"""The stops of both Tours. The ids of stops and feats are stored with progress, so they never change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.cast import RIVALS, Rival
from game.courses.setups import CUSTOM, build_setup
from game.i18n import N_
from game.modes.tour import feats
from game.modes.tour.feats import Feat
from game.records.tags import TOUR_TAG
from game.rules import Die, Numbers, Setup


@dataclass(frozen=True)
class Twist:
    numbers: Numbers
    course: str | None = None


@dataclass(frozen=True)
class TourStop:
    """One race of a Tour, in English words for `_` to translate. The last of `levels` is the headliner's."""

    id: str
    name: str
    setup_id: str
    headliner: Rival
    """The rival whom the screen calls the stop's host."""
    levels: Sequence[str]
    about_the_cards: str
    """Advice on what to buy. `tools.measure.plans` has each stop's plan, and checks that it works."""
    feats: tuple[Feat, Feat]
    twist: Twist | None = None

    def tags(self) -> dict[str, str]:
        return {TOUR_TAG: self.id}

    def setup(self) -> Setup:
        if self.twist is None:
            return build_setup(self.setup_id)
        setup = build_setup(self.setup_id, course=self.twist.course)
        return replace(setup, id=CUSTOM, numbers=self.twist.numbers)


_USUAL = Numbers()
_DOUBLED_FAN_TRACK = tuple(replace(step, credits=2 * step.credits) for step in _USUAL.fan_track)

FIRST_TOUR = (
    TourStop(
        "race-1",
        N_("Opening Day"),
        "race-1",
        RIVALS["pip"],
        ("easy", "easy", "easy"),
        N_("Cats run, and swords win feet and credits: buy a few of each."),
        (
            Feat("long-run", N_("Run 7 steps in one round"), feats.longest_run, 7),
            Feat("no-bust", N_("Win without a bust"), feats.busts, most=0, needs_a_win=True),
        ),
    ),
    TourStop(
        "race-2",
        N_("Cheering Canyon"),
        "race-2",
        RIVALS["mochi"],
        ("easy", "easy", "normal"),
        N_("Llamas run and swim, and a cheap pineapple makes a push safe."),
        (
            Feat("fans", N_("Gain 6 fans"), feats.fans, 6),
            Feat("bridge", N_("Cross a rope bridge"), feats.shortcuts, 1),
        ),
    ),
    TourStop(
        "race-3",
        N_("Daredevil Pier"),
        "race-3",
        RIVALS["ember"],
        ("easy", "normal", "normal"),
        N_("A cat runs 3 steps, and a cheap pineapple saves a bad push."),
        (
            Feat("bold-push", N_("Hit on a push at a risk of at least 60%"), feats.boldest_push, 60),
            Feat("streak", N_("Hit on 4 risky pushes in one round"), feats.longest_streak, 4),
        ),
    ),
    TourStop(
        "race-4",
        N_("Rainbow Lagoon"),
        "race-4",
        RIVALS["inky"],
        ("normal", "normal", "normal"),
        N_("Llamas and pineapples win here. Buy six colours only for the feat."),
        (
            Feat("colours", N_("Gain dice of 6 colours"), feats.colours_gained, 6),
            Feat("swim", N_("Swim through 3 water spaces"), feats.water_spaces, 3),
        ),
    ),
    TourStop(
        "race-5",
        N_("High Noon"),
        "race-5",
        RIVALS["bruno"],
        ("normal", "normal", "hard"),
        N_("Cheeses and dogs are cheap and quick. Buy swords only for the feat."),
        (
            Feat("fights", N_("Win 2 sword fights"), feats.fights_won, 2),
            Feat("jetpack", N_("Fire the jetpack, and win"), feats.jetpacks, 1, needs_a_win=True),
        ),
    ),
    TourStop(
        "race-6",
        N_("Treasure Beach"),
        "race-6",
        RIVALS["puddle"],
        ("normal", "hard", "hard"),
        N_("Cheeses run but make you push, so buy pineapples against a bust."),
        (
            Feat("rewards", N_("Stop on 7 rewards"), feats.reward_stops, 7),
            Feat(
                "no-purple",
                N_("Win without gaining a purple die"),
                feats.purple_dice_gained,
                most=0,
                needs_a_win=True,
            ),
        ),
    ),
    TourStop(
        "race-7",
        N_("The Long Haul"),
        "race-7",
        RIVALS["plum"],
        ("hard", "hard", "hard"),
        N_("Buy dogs and cheeses together: a cheese runs when a brown die hits."),
        (
            Feat("dash", N_("Spend 20[money] on one move"), feats.dearest_move, 20),
            Feat("comeback", N_("Win from 8 steps behind"), feats.widest_gap, 8, needs_a_win=True),
        ),
    ),
)

SECOND_TOUR = (
    TourStop(
        "twist-1",
        N_("Dino Derby"),
        "race-1",
        RIVALS["pip"],
        ("normal", "normal", "hard"),
        N_("Your dinosaurs seldom hit, so add swords and cats for steady steps."),
        (
            Feat("stampede", N_("Run 12 steps in one round"), feats.longest_run, 12),
            Feat("quick-win", N_("Win in 6 rounds or fewer"), feats.rounds, most=6, needs_a_win=True),
        ),
        Twist(
            replace(_USUAL, starting_dice=(*_USUAL.starting_dice, Die.PURPLE, Die.PURPLE)),
            "testing-the-waters",
        ),
    ),
    TourStop(
        "twist-2",
        N_("Bargain Bay"),
        "race-6",
        RIVALS["plum"],
        ("normal", "hard", "hard"),
        N_("Dogs and beavers bring the money that is now as good as feet."),
        (
            Feat("fares", N_("Spend 30[money] on moves"), feats.spent_on_moves, 30),
            Feat("thrift", N_("Win, buying 5 dice or fewer"), feats.dice_bought, most=5, needs_a_win=True),
        ),
        Twist(replace(_USUAL, foot_price=2), "still-waters-run-deep"),
    ),
    TourStop(
        "twist-3",
        N_("Thin Ice"),
        "race-3",
        RIVALS["sprocket"],
        ("hard", "hard", "hard"),
        N_("Cats do the running, and a pineapple is your only net."),
        (
            Feat("nerve", N_("Hit on 20 risky pushes"), feats.pushes_held, 20),
            Feat("one-bust", N_("Win with 1 bust at most"), feats.busts, most=1, needs_a_win=True),
        ),
        Twist(replace(_USUAL, at_risk_from=1), "nothing-goes-right"),
    ),
    TourStop(
        "twist-4",
        N_("Full House"),
        "such-much-fans",
        RIVALS["mochi"],
        ("hard", "hard", "hard"),
        N_("A cheese runs on your fans: buy one early, and more as they come."),
        (
            Feat("more-fans", N_("Gain 9 fans"), feats.fans, 9),
            Feat("five-busts", N_("Win with 5 busts or more"), feats.busts, 5, needs_a_win=True),
        ),
        Twist(replace(_USUAL, fan_track=_DOUBLED_FAN_TRACK)),
    ),
    TourStop(
        "twist-5",
        N_("Market Day"),
        "combotastic",
        RIVALS["inky"],
        ("hard", "hard", "hard"),
        N_("Cheap dice that pay when the right colours hit together."),
        (
            Feat("basket", N_("Buy 4 dice in one round"), feats.biggest_basket, 4),
            Feat("many-hits", N_("Roll 15 hits in a round with no bust"), feats.most_hits, 15),
        ),
        Twist(replace(_USUAL, purchases=4, limit=12)),
    ),
    TourStop(
        "twist-6",
        N_("Narrow Gorge"),
        "race-4",
        RIVALS["bruno"],
        ("hard", "hard", "hard"),
        N_("With so few dice, get a llama for money and a pineapple to push on."),
        (
            Feat("trim", N_("Get rid of 3 light grey dice"), feats.light_greys_lost, 3),
            Feat("wide-win", N_("Win by 5 steps or more"), feats.lead, 5, needs_a_win=True),
        ),
        Twist(replace(_USUAL, limit=6), "ahead-of-the-curve"),
    ),
    TourStop(
        "twist-7",
        N_("The Last Word"),
        "grand-finale",
        RIVALS["ember"],
        ("hard", "hard", "master"),
        N_("Dogs double what your greys pay, and that buys dinosaurs to run."),
        (
            Feat("front", N_("End 5 rounds in the lead"), feats.rounds_led, 5),
            Feat("longest-run", N_("Run 15 steps in one round"), feats.longest_run, 15),
        ),
        Twist(replace(_USUAL, at_risk_from=5)),
    ),
)

TOURS = (FIRST_TOUR, SECOND_TOUR)
STOPS = {stop.id: stop for tour in TOURS for stop in tour}


def stop_of(tags: Mapping[str, str]) -> TourStop | None:
    """The stop that a record's tags name."""
    return STOPS.get(tags.get(TOUR_TAG, ""))


def stop_after(stop: TourStop) -> TourStop | None:
    """The next stop. The second Tour follows on from the first."""
    road = list(STOPS.values())
    return next(iter(road[road.index(stop) + 1 :]), None)
