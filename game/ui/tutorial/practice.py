"""The tutorial's race: its set-up, its dice and its rival. The rules are those of any race."""

from game import paths
from game.courses.grid import Cell
from game.courses.setups import tutorial_setup
from game.play.prompts.outlook import rivals_about_to_finish
from game.records import Match, Participant
from game.rules import (
    PASS,
    PUSH,
    Action,
    Ask,
    Buy,
    Decision,
    DiceOptions,
    Die,
    Face,
    MoveTo,
    Pick,
    Place,
    Setup,
    Stops,
    View,
)

LEARNER, RIVAL = 0, 1
COURSE_FILE = paths.MAPS / "tutorial" / "first-steps.tmx"

ScriptedHits = tuple[tuple[Die, Face], ...]

_COIN: ScriptedHits = ((Die.LIGHT_GREY, Face.COIN),)
_FOOT: ScriptedHits = ((Die.DARK_GREY, Face.FOOT),)
_DARK_COIN: ScriptedHits = ((Die.DARK_GREY, Face.COIN),)
_START_FOOT: ScriptedHits = ((Die.START, Face.FOOT),)
_CAT: ScriptedHits = ((Die.WHITE, Face.SYMBOL),)
_SWORD: ScriptedHits = ((Die.RED, Face.SYMBOL),)
_LLAMA: ScriptedHits = ((Die.BLUE, Face.SYMBOL),)

LEARNER_ROUNDS: tuple[tuple[ScriptedHits, ...], ...] = (
    (_COIN + _FOOT, _COIN + _FOOT, _COIN),
    (_COIN * 3 + _DARK_COIN + ((Die.START, Face.CREDIT), (Die.WHITE, Face.FOOT)), ()),
    (_CAT + _SWORD + _FOOT + _DARK_COIN + _COIN * 4,),
    (_LLAMA + _CAT + _START_FOOT + ((Die.GREEN, Face.SYMBOL),), _COIN * 2),
)
"""The hits of each toss. After these rounds the dice are random."""
_RIVAL_ROUNDS: tuple[tuple[ScriptedHits, Cell], ...] = (
    (_START_FOOT + _FOOT + _COIN * 5, (3, 8)),
    (_CAT + _FOOT * 2 + _COIN * 4, (6, 5)),
    (_CAT + _FOOT * 2 + _START_FOOT, (2, 3)),
    (_CAT + _FOOT + _COIN, (4, 1)),
)


def begin_practice(runners: list[Participant], seed: int) -> Match:
    match = Match.begin(tutorial_setup(COURSE_FILE), runners, seed, start_seat=RIVAL)
    match.race.streams[LEARNER].script += [toss for tosses in LEARNER_ROUNDS for toss in tosses]
    match.race.streams[RIVAL].script += [toss for toss, _stop in _RIVAL_ROUNDS]
    return match


def place_at(setup: Setup, cell: Cell) -> Place:
    geometry, (column, row) = setup.legs[0].geometry, cell
    right, bottom = map(max, zip(*geometry.cell_outline, strict=True))
    # Rows of hexes overlap by a quarter, and the even ones stand half a cell to the right.
    x, y = right * (2 * column + 2 - row % 2), bottom * (1.5 * row + 1)
    return next(
        Place(0, space)
        for space, centres in enumerate(geometry.centres)
        if any(abs(x - across) + abs(y - down) < right for across, down in centres)
    )


def best_draw(view: View, decision: Decision) -> Pick:
    prices = view.setup.prices
    assert isinstance(decision.options, DiceOptions)
    best_first = sorted(decision.options.offered, key=lambda piece: (-prices[piece.die], -piece.die))
    return Pick(tuple(best_first[: decision.options.most]))


def rival_action(view: View, decision: Decision) -> Action:
    """The rival's action. It follows from the position alone, so an undo cannot put it out of step.

    Past its script the rival is gentle: it takes no risk, spends nothing, and leaves the finish to a
    learner who can reach it.
    """
    options, is_scripted = decision.options, view.table.round <= len(_RIVAL_ROUNDS)
    if decision.ask is Ask.DRAW:
        return best_draw(view, decision)
    if isinstance(options, Stops) and is_scripted:
        return MoveTo(place_at(view.setup, _RIVAL_ROUNDS[view.table.round - 1][1]))
    if isinstance(options, Stops):
        track = view.setup.track
        # Level on the finish, the learner could win only by running on to the start.
        nearest = int(view.table.players[LEARNER].finished or bool(rivals_about_to_finish(view)))
        free = (place for place in options.ranked if not options.prices[place])
        return MoveTo(next((place for place in free if track.steps_to_go(place) >= nearest), options.origin))
    wanted = Buy(Die.WHITE) if is_scripted else PASS if view.me.at_risk else PUSH
    return wanted if wanted in options else PASS
