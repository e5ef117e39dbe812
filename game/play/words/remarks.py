"""What the rivals say, and how seldom."""

from enum import Enum, auto

from game.i18n import N_


class Occasion(Enum):
    BUST = auto()
    OVERTAKE = auto()
    BEATEN = auto()
    GIVEN_A_DIE = auto()
    SOLD_OUT = auto()
    TAUNTED = auto()


_QUIET_ROUNDS = 3
"""The rounds for which a rival is silent on a subject, counting the one in which it spoke."""
_OWN_DOINGS = (Occasion.BUST, Occasion.OVERTAKE)
"""These are one subject. Each thing that is done to a rival is another, so that it is answered."""

REMARKS: dict[Occasion, dict[str, tuple[str, ...]]] = {
    Occasion.BUST: {
        "ember": (N_("Worth it!"), N_("I’d do it again!")),
        "sprocket": (N_("That was not in my sums."), N_("Error. Error.")),
        "pip": (N_("Tripped on my own feet!"), N_("Too fast, too fast!")),
        "plum": (N_("At least I have savings."), N_("All that lovely money…")),
        "puddle": (N_("Nothing but mud here."), N_("The map said to push!")),
        "mochi": (N_("They love me even more!"), N_("All part of the show!")),
        "inky": (N_("Eight arms, and no hits."), N_("Careful, those are rare!")),
        "bruno": (N_("A mere scratch!"), N_("Dice, I challenge you!")),
    },
    Occasion.OVERTAKE: {
        "ember": (N_("Fortune loves the bold!"), N_("Who needs brakes?")),
        "sprocket": (N_("Just as calculated."), N_("Passing with care.")),
        "pip": (N_("Coming through!"), N_("Catch me if you can!")),
        "plum": (N_("Money well spent."), N_("Patience pays.")),
        "puddle": (N_("Hop, and I’m past!"), N_("The next prize is mine!")),
        "mochi": (N_("This is for my fans!"), N_("Did everyone see that?")),
        "inky": (N_("Every colour helps!"), N_("Waving with all eight!")),
        "bruno": (N_("Stand aside!"), N_("Your move, my friend.")),
    },
    Occasion.BEATEN: {
        "ember": (N_("Double or nothing?"), N_("Ow! What a thrill!")),
        "sprocket": (N_("Dent detected."), N_("I miscounted the swords.")),
        "pip": (N_("Mind the feathers!"), N_("I’m a runner, not a fighter!")),
        "plum": (N_("That will cost you."), N_("Not the trunk!")),
        "puddle": (N_("Splat."), N_("I should have hopped!")),
        "mochi": (N_("Not the face!"), N_("That was a stage fall.")),
        "inky": (N_("Tied in knots!"), N_("Disarmed, all eight!")),
        "bruno": (N_("I demand a rematch!"), N_("A worthy blow!")),
    },
    Occasion.GIVEN_A_DIE: {
        "ember": (N_("Fine, I’ll roll that too!"),),
        "sprocket": (N_("I did not order this."),),
        "pip": (N_("That will slow me down!"),),
        "plum": (N_("Can I get a refund?"),),
        "puddle": (N_("That’s no treasure!"),),
        "mochi": (N_("I prefer flowers."),),
        "inky": (N_("I have that one already!"),),
        "bruno": (N_("An insult, I say!"),),
    },
    Occasion.SOLD_OUT: {
        "ember": (N_("I had my bet on that!"),),
        "sprocket": (N_("Die not found."),),
        "pip": (N_("Someone was faster?"),),
        "plum": (N_("I’d have paid double!"),),
        "puddle": (N_("I saw it first!"),),
        "mochi": (N_("But I’m the star!"),),
        "inky": (N_("A gap in my collection!"),),
        "bruno": (N_("Unhand that die!"),),
    },
    Occasion.TAUNTED: {
        "ember": (N_("Want to bet?"),),
        "sprocket": (N_("Taunt ignored."),),
        "pip": (N_("Can’t hear you back there!"),),
        "plum": (N_("Talk is cheap."),),
        "puddle": (N_("Go jump in a pond!"),),
        "mochi": (N_("Another fan of mine!"),),
        "inky": (N_("I’m all a-quiver."),),
        "bruno": (N_("Say that to my horns!"),),
    },
}
"""What each rival says on each occasion, in English, for `_` to translate."""
WINNING_WORDS = {
    "ember": N_("“And they told me to stop!”"),
    "sprocket": N_("“Safety first. And so am I.”"),
    "pip": N_("“What kept you?”"),
    "plum": N_("“Is there prize money?”"),
    "puddle": N_("“The best treasure of all!”"),
    "mochi": N_("“I love you all!”"),
    "inky": N_("“A cup for my collection!”"),
    "bruno": N_("“Well fought, all of you.”"),
}


class RemarkPicker:
    """Keeps the rivals of one race from talking too much, or saying the same thing twice running."""

    def __init__(self) -> None:
        self._quiet_until: dict[tuple[int, Occasion | None], int] = {}
        self._last_said: dict[tuple[str, Occasion], int] = {}

    def remark(self, seat: int, rival: str, occasion: Occasion, round_number: int) -> str | None:
        subject = seat, None if occasion in _OWN_DOINGS else occasion
        if round_number < self._quiet_until.get(subject, 0):
            return None
        self._quiet_until[subject] = round_number + _QUIET_ROUNDS
        remarks = REMARKS[occasion][rival]
        turn = self._last_said[rival, occasion] = self._last_said.get((rival, occasion), round_number) + 1
        return remarks[turn % len(remarks)]
