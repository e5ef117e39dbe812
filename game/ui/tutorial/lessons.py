"""What the coach says, in order. The dice that these lessons count on are in `practice`."""

from dataclasses import dataclass

from game.i18n import N_
from game.rules import PASS, PUSH, Buy, Die, Zone
from game.ui.tutorial.practice import Cell
from game.ui.tutorial.tasks import Play, Roll, RunTo, SortMisses, Task, Tool

FAN_TRACK, SHEET, RED_LINES = "fan-track", "sheet", "red-lines"

Spot = Zone | Die | Cell | str
"""One of the learner's zones, a card, a space, a counter by its icon's name, or one of the three above."""


@dataclass(frozen=True)
class Lesson:
    name: str
    sentence: str
    task: Task
    about: tuple[Spot, ...] = ()
    """What the sentence speaks of. Where to press is marked besides."""


_ROLL, _PUSH, _PASS = Roll(), Play(PUSH), Play(PASS)
_START, _CREDITS, _FINISH = (1, 7), (3, 7), (12, 2)
_SHORTCUT, _SHORTCUT_EXIT, _POND, _JETPACK = (7, 7), (7, 5), (5, 3), (6, 2)

LESSONS = (
    Lesson(
        "roll",
        N_("You are the fox, in a race to the finish [finish]: roll your dice!"),
        _ROLL,
        (_START, _FINISH),
    ),
    Lesson(
        "hits",
        N_("A die that shows something is a hit, and moves up to your Active zone."),
        Tool.READ,
        (Zone.ACTIVE,),
    ),
    Lesson("push", N_("The blank dice are misses: push to roll them again."), _PUSH, (Zone.ROLL,)),
    Lesson(
        "pass",
        N_("From 3 hits on you are at risk [risk] of losing them in a push, so pass to keep them."),
        _PASS,
        (Zone.ACTIVE,),
    ),
    Lesson("move", N_("Each [foot] moves you one space: run to the 7[credit]."), RunTo(_CREDITS), ("foot",)),
    Lesson("undo", N_("Until you roll again you can take a choice back: try Undo."), Tool.UNDO),
    Lesson(
        "rewards", N_("You get the reward of the space where you stop: run there again."), RunTo(_CREDITS)
    ),
    Lesson(
        "buying",
        N_("Coins [coin] and credits [credit] are money for better dice: buy the white cat."),
        Play(Buy(Die.WHITE)),
        ("coin", "credit"),
    ),
    Lesson("second-die", N_("You may buy two colours each round: add a red die."), Play(Buy(Die.RED))),
    Lesson(
        "draw",
        N_("Your misses stay, and you draw more dice up to your limit [hand], best first: roll!"),
        _ROLL,
        ("hand", SHEET),
    ),
    Lesson("risk", N_("You are at risk [risk] again, but be brave this time: push!"), _PUSH, (Zone.ACTIVE,)),
    Lesson(
        "bust",
        N_("No new hit is a bust: your hits go to Discard and pay nothing."),
        Tool.READ,
        (Zone.DISCARD,),
    ),
    Lesson(
        "fans",
        N_("But each bust wins a fan [fan], and each fan brings the next gift on this track."),
        Tool.READ,
        (FAN_TRACK, "fan"),
    ),
    Lesson(
        "misses",
        N_("After a bust you may discard weak misses, to draw better dice next round."),
        SortMisses(),
        (SHEET,),
    ),
    Lesson(
        "extra-foot", N_("No feet? Every 4[money] buys one: run one space on."), RunTo((4, 7)), ("credit",)
    ),
    Lesson(
        "red-lines",
        N_("You draw one more die for each red line between you and the leader: roll all 11!"),
        _ROLL,
        (RED_LINES, "hand"),
    ),
    Lesson(
        "abilities",
        N_("A die’s symbol does what its card says, so your [cat] is worth 2[foot]."),
        Tool.READ,
        (Zone.ACTIVE, Die.WHITE),
    ),
    Lesson("hint", N_("Push or pass? When you are not sure, ask for a hint."), Tool.HINT),
    Lesson(
        "swords",
        N_("Whoever has most swords [sword] wins the red card’s prize: pass and claim it."),
        _PASS,
        (Die.RED, "sword"),
    ),
    Lesson(
        "shortcut",
        N_("This shortcut [shortcut] costs 2[foot] and skips the whole bend: take it."),
        RunTo(_SHORTCUT_EXIT),
        (_SHORTCUT,),
    ),
    Lesson("help", N_("Help explains any card, die, space or counter: open it."), Tool.OPEN_HELP),
    Lesson("look-around", N_("Your panel now explains whatever is in the frame."), Tool.CLOSE_HELP),
    Lesson(
        "water-foot",
        N_("Only a water foot [water-foot] can enter the pond ahead: buy the blue llama."),
        Play(Buy(Die.BLUE)),
        (_POND,),
    ),
    Lesson(
        "llama",
        N_("The black start die visits each runner in turn, as an extra: roll it with your llama."),
        _ROLL,
    ),
    Lesson(
        "enough", N_("The [llama] gives you a [water-foot], which is all you need: pass."), _PASS, (Die.BLUE,)
    ),
    Lesson("water", N_("Swim across, and leave your rival the long way round."), RunTo((5, 2)), (_POND,)),
    Lesson(
        "done",
        N_("Unspent coins [coin] vanish and credits [credit] keep, but you need no more dice: buy nothing."),
        _PASS,
        ("coin", "credit"),
    ),
    Lesson("last-roll", N_("The finish is in sight: roll!"), _ROLL, (_FINISH,)),
    Lesson("four-feet", N_("Those 4[foot] are too good to risk: pass."), _PASS, (Zone.ACTIVE,)),
    Lesson(
        "jetpack",
        N_("A jetpack [jetpack] doubles the feet that you have left: fly to the finish!"),
        RunTo(_FINISH),
        (_JETPACK,),
    ),
    Lesson(
        "won",
        N_("Whoever is furthest after the last round wins, and that is you! Ready for a real race?"),
        Tool.LEAVE,
    ),
)
