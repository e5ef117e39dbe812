"""What the coach says, in order. The dice that these lessons count on are in `practice`."""

from dataclasses import dataclass
from enum import Enum, auto

from game.courses.grid import Cell
from game.i18n import N_
from game.rules import PASS, PUSH, Buy, Die, Effect, Face, Piece, Take, Use, Zone
from game.ui.tutorial.tasks import Alone, ChooseDiscards, ClearOut, Play, Roll, RunHome, RunTo, Task, Tool


class Part(Enum):
    """A part of the race screen."""

    STRIP = auto()
    PHASES = auto()
    TOTALS = auto()
    DRAW_AND_DISCARD = auto()
    LIMIT = auto()
    FAN_TRACK = auto()
    RED_LINE = auto()
    """The second red line, which no runner covers when it is spoken of."""


Target = Part | Zone | Die | Cell
"""A part of the screen, one of the learner's zones, a card, or a space."""


@dataclass(frozen=True)
class Lesson:
    name: str
    sentence: str
    task: Task
    about: tuple[Target, ...] = ()
    """What the sentence speaks of. Where to press is marked besides."""


_ROLL, _PUSH, _PASS = Roll(), Play(PUSH), Play(PASS)
_START, _CREDITS, _FREE_DIE, _SHORTCUT, _BROOM = (1, 7), (3, 7), (4, 7), (6, 7), (5, 5)
_POND, _JETPACK, _FAN, _FINISH = (4, 3), (4, 2), (6, 2), (12, 1)

LESSONS = (
    Lesson(
        "roll",
        N_("You are the fox, racing from the green start to the finish [finish]: roll your dice!"),
        _ROLL,
        (_START, Part.STRIP),
    ),
    Lesson(
        "hits",
        N_("Hits move up, and until you have 3, misses roll again by themselves."),
        Tool.READ,
        (Zone.ACTIVE,),
    ),
    Lesson("push", N_("Now a push is a risk [risk], but one new hit is enough: push!"), _PUSH),
    Lesson(
        "pass",
        N_("With fewer dice the risk grows: pass, and use these totals."),
        _PASS,
        (Part.TOTALS,),
    ),
    Lesson(
        "credits",
        N_("Each [foot] runs one space, and you get the reward where you stop: run to the 7[credit]."),
        RunTo(_CREDITS),
        (_CREDITS,),
    ),
    Lesson(
        "faces",
        N_("Of the white die’s six faces, only [cat] sets off its card: try Explain."),
        Tool.HELP,
        (Die.WHITE,),
    ),
    Lesson(
        "buying",
        N_("Coins [coin] last a round, credits [credit] keep, and both are money [money]: buy a cat die."),
        Play(Buy(Die.WHITE)),
        (Part.TOTALS, Die.WHITE),
    ),
    Lesson("undo", N_("You can take back a move or a purchase until you next roll: try Undo."), Tool.UNDO),
    Lesson(
        "first-die",
        N_("Your money is back: buy the red die this time."),
        Play(Buy(Die.RED)),
        (Die.RED,),
    ),
    Lesson(
        "second-die",
        N_("Each round is Roll, Run, then Shop for up to two dice of different colours: add the cat."),
        Play(Buy(Die.WHITE)),
        (Part.PHASES, Die.WHITE),
    ),
    Lesson(
        "refill",
        N_("Misses stay and you draw more from Draw, which your used and new dice refill: roll!"),
        _ROLL,
        (Part.DRAW_AND_DISCARD,),
    ),
    Lesson("risk", N_("You are at risk [risk] again, but be brave this time: push!"), _PUSH, (Zone.ACTIVE,)),
    Lesson(
        "bust",
        N_("Only blanks: that bust loses your hits, but wins a fan [fan], and each fan pays a gift."),
        Tool.READ,
        (Part.FAN_TRACK,),
    ),
    Lesson(
        "misses",
        N_("After a bust you may discard weak misses, to draw better dice next round."),
        ChooseDiscards(),
    ),
    Lesson(
        "extra-foot",
        N_("You have no [foot], but 4[money] buys one: run to the free die [gain-die]."),
        RunTo(_FREE_DIE),
    ),
    Lesson(
        "free-die",
        N_("Any die up to the space’s price is yours for nothing: take the blue llama."),
        Play(Take(Die.BLUE)),
        (Die.BLUE,),
    ),
    Lesson(
        "red-lines",
        N_("Red lines [red-line] stop nobody, and each between you and the leader adds one die: roll!"),
        _ROLL,
        (Part.RED_LINE, Part.STRIP, Part.LIMIT),
    ),
    Lesson(
        "overview",
        N_("Your [cat] and [sword] do what their cards say: look at the course and cards."),
        Tool.OVERVIEW,
        (Zone.ACTIVE,),
    ),
    Lesson("hint", N_("Push or pass? When you are not sure, ask for a hint."), Tool.HINT),
    Lesson(
        "swords",
        N_("Whoever has most swords [sword] wins the red card’s prize: pass and claim it."),
        _PASS,
        (Die.RED,),
    ),
    Lesson(
        "shortcut",
        N_("The shortcut [shortcut] skips the whole bend for 2[foot]: take it, and stop on the broom."),
        RunTo(_BROOM),
        (_SHORTCUT, _BROOM),
    ),
    Lesson(
        "clear-out",
        N_("The broom [lose-die] is a reward: clear out a weak die, and good ones come up more often."),
        ClearOut(),
    ),
    Lesson(
        "green-die",
        N_("Some dice pay nothing, but make a push safer: buy Rock On."),
        Play(Buy(Die.GREEN)),
        (Die.GREEN,),
    ),
    Lesson(
        "saving",
        N_("Your last coin [coin] will vanish, but credits [credit] keep: choose Done."),
        _PASS,
        (Part.TOTALS,),
    ),
    Lesson(
        "draw",
        N_("With more dice than your limit, you choose: keep the coloured ones, and roll!"),
        _ROLL,
        (Part.LIMIT,),
    ),
    Lesson(
        "optional",
        N_("A card that says “you may” waits for you: use Rock On."),
        Play(Use(Piece(Die.GREEN, Zone.ACTIVE, Face.SYMBOL), Effect.REROLL)),
    ),
    Lesson("safer", N_("One more die makes a bust less likely: push!"), _PUSH),
    Lesson(
        "water",
        N_("Only a water foot [water-foot] can enter water [water], and your [llama] gives one: pass."),
        _PASS,
        (Part.TOTALS, _POND),
    ),
    Lesson(
        "jetpack",
        N_("Swim to the jetpack [jetpack], which doubles the feet you have left, and stop for a fan [fan]."),
        RunTo(_FAN),
        (_JETPACK, _FAN),
    ),
    Lesson(
        "shopping",
        N_("Buy dice for money early, and dice for [foot] later: now you choose."),
        Alone(until_round=5),
    ),
    Lesson(
        "alone",
        N_("Now you decide, and luck is real: once anyone reaches the finish [finish], the furthest wins."),
        Alone(),
    ),
)
FINISH = Lesson("finish", N_("The finish [finish] is in reach: run onto it, and win!"), RunHome(_FINISH))
"""It breaks into the last lesson. In any race, a step past the finish leads to the start."""
WON = Lesson("won", N_("You won, and you ran the last stretch yourself! Ready for a real race?"), Tool.LEAVE)
LOST = Lesson(
    "lost", N_("Your rival took this one, but now you know the game! Ready for a real race?"), Tool.LEAVE
)
