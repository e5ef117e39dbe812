"""The eight runners, and how each one stands, runs, swims, flies, busts and wins."""

from game.i18n import N_
from game.ui.art.cast import effects, looks
from game.ui.art.cast.motion import Motion, Pose
from game.ui.art.cast.rig import Creature
from game.ui.art.svg import BLUE, GOLD, MINT, ORANGE, VIOLET


def _motions(
    *, idle: Motion, run: Motion, swim: Motion, fly: Motion, bust: Motion, win: Motion
) -> dict[Pose, Motion]:
    return dict(zip(Pose, (idle, run, swim, fly, bust, win), strict=True))


def _blinking(mood: str, beat: int) -> str:
    return " ".join("shut" if index == beat else mood for index in range(12))


# A sprinter who cannot keep still, and sees stars when it goes wrong.
_FOX = Creature(
    N_("Ember"),
    looks.FOX,
    looks.fox,
    shoes=BLUE,
    swimwear=looks.GOGGLES,
    motions=_motions(
        idle=Motion(
            1.6, _blinking("open", 9), "smirk", lift=(0, -2, 0, -2), stretch=(1.02, 0.97) * 2, wag=(-8, 18)
        ),
        run=Motion(
            0.42,
            "keen",
            "grit",
            lift=(0, 5) * 2,
            roll=(10, 13) * 2,
            stride=13,
            knees=10,
            near_arm=(95, -50),
            far_arm=(10, 110),
            wag=(-22, -8),
            droop=(10,),
            effect=effects.dust,
        ),
        swim=Motion(
            0.7,
            "keen",
            "gasp flat",
            lean=(2, 9),
            near_arm=(170, 60),
            far_arm=(50, 160),
            wag=(20, 0),
            effect=effects.splashes,
        ),
        fly=Motion(
            0.5,
            "keen",
            "laugh",
            lift=(11, 14),
            roll=(17, 20),
            far_arm=(135,),
            near_arm=(-20,),
            wag=(25, 35),
            effect=effects.streaks,
        ),
        bust=Motion(
            1.1, "dizzy", "wobble", lift=(-5,), lean=(-9, 9), droop=(45,), wag=(-15,), effect=effects.stars
        ),
        win=Motion(
            0.9,
            "wink wink happy",
            "laugh",
            lift=(-4, 7, 11, 7, -4, 0),
            stretch=(0.88, 1.08, 1, 1, 0.9, 1),
            far_arm=(60, 150, 160, 150, 60, 130),
            near_arm=(-30,),
            wag=(-10, 25) * 2,
            effect=effects.sparkles,
        ),
    ),
)

# Clockwork on one wheel: it balances, crashes with smoke, and dances the robot.
_ROBOT = Creature(
    N_("Sprocket"),
    looks.ROBOT,
    looks.robot,
    arm=looks.CLAW,
    legs=looks.wheel,
    swimwear=looks.SNORKEL,
    motions=_motions(
        idle=Motion(
            2, _blinking("open", 4), shift=(-2, 2), roll=(3, -3), near_arm=(45, 20), far_arm=(20, 45)
        ),
        run=Motion(
            0.36,
            "keen",
            "flat",
            lift=(0, 1.5) * 2,
            roll=(13,),
            near_arm=(75, 82),
            far_arm=(85, 78),
            wag=(-35, -20),
            effect=effects.dust,
        ),
        swim=Motion(
            1.2, "shocked", "wobble", lift=(-3, 1), near_arm=(140,), far_arm=(140,), effect=effects.bubbles
        ),
        fly=Motion(
            0.4,
            "sly",
            "flat",
            lift=(13, 14) * 2,
            roll=(8,),
            near_arm=(-5,),
            far_arm=(90,),
            wag=(-30, -22),
            effect=effects.streaks,
        ),
        bust=Motion(
            1,
            "crossed crossed wild crossed",
            "grit",
            shift=(0, 0, 0, 0, 2, -2, 2, -2),
            lean=(10,),
            near_arm=(0, 0, 110, 0),
            far_arm=(5,),
            droop=(60,),
            effect=effects.smoke,
        ),
        win=Motion(
            1.3,
            "starry",
            "laugh",
            shift=(-3, -3, -3, 4, 4, 4),
            lean=(-8, -8, -8, 8, 8, 8),
            near_arm=(150, 150, 90, 20, 20, 90),
            far_arm=(20, 20, 90, 150, 150, 90),
            effect=effects.notes,
        ),
    ),
)

# All flap and fluster.
_CHICK = Creature(
    N_("Pip"),
    looks.CHICK,
    looks.chick,
    shoes=ORANGE,
    arm=looks.WING,
    swimwear=looks.RUBBER_RING,
    motions=_motions(
        idle=Motion(1.8, _blinking("open", 7), lean=(0, 0, 0, -3, 0, 0, 14, 2, 14, 0), stretch=(1, 1.03) * 2),
        run=Motion(
            0.5,
            "shocked",
            "gasp",
            lift=(1, 4) * 2,
            lean=(-6, -2),
            stride=8,
            knees=8,
            steps=2,
            near_arm=(50, 135) * 2,
            far_arm=(50, 135) * 2,
            effect=effects.dust,
        ),
        swim=Motion(1.3, "happy", lift=(2, 5), lean=(-6, 0, 6, 0), near_arm=(80, 100), far_arm=(100, 80)),
        fly=Motion(
            0.6,
            "tight",
            "wail",
            lift=(10, 15),
            roll=(0, 12),
            stride=6,
            knees=4,
            steps=2,
            near_arm=(-50, 10) * 3,
            far_arm=(50, 140) * 3,
        ),
        bust=Motion(
            0.8,
            "tight",
            "wail",
            lift=(-6, -4) * 2,
            lean=(-6,),
            stretch=(0.92, 1.02) * 2,
            near_arm=(30, 70) * 2,
            far_arm=(30, 70) * 2,
            droop=(35,),
            effect=effects.tears,
        ),
        win=Motion(
            1,
            "happy",
            "laugh",
            lift=(0, 8, 12, 12, 8, -3),
            roll=(-7, 7),
            knees=4,
            steps=3,
            near_arm=(50, 145) * 4,
            far_arm=(50, 145) * 4,
            effect=effects.notes,
        ),
    ),
)

# Slow, heavy and good-natured.
_ELEPHANT = Creature(
    N_("Plum"),
    looks.ELEPHANT,
    looks.elephant,
    shoes=MINT,
    motions=_motions(
        idle=Motion(2.4, _blinking("open", 2), stretch=(0.97, 1.02), wag=(-12, 14), droop=(8, -8) * 2),
        run=Motion(
            0.7,
            "keen",
            "gasp",
            lift=(-3, 5) * 2,
            roll=(-2, 9),
            stretch=(0.9, 1.05) * 2,
            stride=9,
            knees=8,
            near_arm=(50, -20),
            far_arm=(0, 60),
            wag=(-15, 30),
            effect=effects.dust,
        ),
        swim=Motion(
            1.3, "happy", lift=(0, 3), lean=(-5,), wag=(60, 75), droop=(-15, 5), effect=effects.splashes
        ),
        fly=Motion(
            0.7, "shocked", "gasp", lift=(8, 16), roll=(8,), droop=(-32, 26) * 2, wag=(40,), near_arm=(-15,)
        ),
        bust=Motion(
            1.5,
            "sad sad sad shut",
            "frown",
            lift=(-7,),
            stretch=(0.9, 0.95),
            near_arm=(8,),
            far_arm=(8,),
            droop=(35,),
            wag=(-40, -32),
            effect=effects.rain,
        ),
        win=Motion(
            1.2,
            "happy",
            "laugh",
            roll=(-9, 9),
            lift=(4, 0) * 2,
            knees=7,
            wag=(80, 55) * 2,
            near_arm=(40, 90),
            far_arm=(90, 40),
            droop=(-22, 8) * 2,
            effect=effects.spray,
        ),
    ),
)

# Goes everywhere in leaps, and is at home in the water.
_FROG = Creature(
    N_("Puddle"),
    looks.FROG,
    looks.frog,
    shoes=GOLD,
    motions=_motions(
        idle=Motion(2, _blinking("open", 6), lift=(-3,), stretch=(1, 0.92, 1, 0.92, 1, 1), wag=(-8, 6)),
        run=Motion(
            0.6,
            "open",
            "smile laugh laugh smile",
            lift=(-6, 9, 18, 10),
            stretch=(0.8, 1.14, 1, 1.02),
            roll=(0, 12, 4, -8),
            stride=8,
            hops=True,
            near_arm=(20, 80, 130, 90),
            far_arm=(20, 80, 130, 90),
            wag=(-20, 20) * 2,
        ),
        swim=Motion(
            1, "sly", lift=(-3, 2, 0), shift=(-3, 4, 1), near_arm=(130, 60, 70), far_arm=(130, 60, 70)
        ),
        fly=Motion(
            0.6,
            "happy",
            "tongue",
            lift=(15, 18),
            roll=(20, 12),
            stride=7,
            hops=True,
            far_arm=(120,),
            near_arm=(-25,),
            effect=effects.streaks,
        ),
        bust=Motion(
            1.3,
            "crossed",
            "tongue",
            lift=(-9,),
            stretch=(0.62, 0.68, 0.6, 0.74),
            near_arm=(40,),
            far_arm=(60,),
            wag=(-50,),
            effect=effects.stars,
        ),
        win=Motion(
            1.1,
            "starry",
            "laugh",
            lift=(-6, 16, -6, 16),
            stretch=(0.8, 1.08) * 2,
            roll=(0, -18, 0, 18),
            near_arm=(20, 140) * 2,
            far_arm=(20, 140) * 2,
            effect=effects.sparkles,
        ),
    ),
)

# Skips along, faints at a bust and pirouettes at a win.
_RABBIT = Creature(
    N_("Mochi"),
    looks.RABBIT,
    looks.rabbit,
    shoes=VIOLET,
    swimwear=looks.RUBBER_RING,
    motions=_motions(
        idle=Motion(1.8, _blinking("open", 10), stretch=(1, 1.03), droop=(0, 0, 0, 40, 0, 0), wag=(-6, 6)),
        run=Motion(
            0.64,
            "happy",
            "laugh",
            lift=(-2, 8) * 2,
            lean=(2, 9),
            stretch=(0.93, 1.03) * 2,
            stride=10,
            knees=11,
            near_arm=(100, 10),
            far_arm=(10, 100),
            wag=(-45,),
            effect=effects.dust,
        ),
        swim=Motion(
            0.6, "sad", "wobble", lift=(3, 5), near_arm=(60, 110) * 2, far_arm=(110, 60) * 2, wag=(-25, 25)
        ),
        fly=Motion(
            0.7,
            "starry",
            "laugh",
            lift=(9, 13),
            roll=(13, 7),
            wag=(-85, -55) * 2,
            far_arm=(100, 140) * 2,
            near_arm=(-20,),
            effect=effects.streaks,
        ),
        bust=Motion(
            1.5,
            "shut",
            "gasp",
            lift=(-4,),
            roll=(-20, -13),
            near_arm=(50,),
            far_arm=(165,),
            droop=(70, 60),
            effect=effects.stars,
        ),
        win=Motion(
            1.2,
            "happy",
            "laugh",
            lift=(0, 7) * 2,
            twirl=(1, 1, 1, 1, -1, -1),
            knees=6,
            near_arm=(140,),
            far_arm=(140,),
            droop=(5, 25) * 2,
            effect=effects.hearts,
        ),
    ),
)

# A boneless sailor who ripples rather than runs.
_OCTOPUS = Creature(
    N_("Inky"),
    looks.OCTOPUS,
    looks.octopus,
    arm=looks.TENTACLE,
    legs=looks.tentacles,
    motions=_motions(
        idle=Motion(
            2.4,
            _blinking("sly", 5),
            lean=(-4, 4),
            stretch=(0.98, 1.03) * 2,
            near_arm=(60, 30),
            far_arm=(30, 60),
        ),
        run=Motion(
            0.6,
            "open",
            "gasp",
            shift=(-4, 0),
            lean=(-3, 14),
            stretch=(0.88, 1.1),
            near_arm=(50, 130) * 2,
            far_arm=(120, 70) * 2,
            effect=effects.dust,
        ),
        swim=Motion(
            1.2,
            "happy",
            "laugh",
            lift=(-2, 6),
            stretch=(0.92, 1.1),
            near_arm=(150, 90),
            far_arm=(150, 90),
            effect=effects.bubbles,
        ),
        fly=Motion(
            0.7,
            "wink",
            "smirk",
            lift=(10, 15),
            roll=(4, 18),
            stretch=(1.05, 0.96),
            far_arm=(165,),
            near_arm=(-30,),
            droop=(-25, -10),
            effect=effects.streaks,
        ),
        bust=Motion(
            1,
            "shocked shocked tight",
            "wobble",
            lift=(-4,),
            stretch=(0.78, 0.95, 0.8),
            near_arm=(165,),
            far_arm=(165,),
            droop=(0, -60, -10),
            effect=effects.ink,
        ),
        win=Motion(
            1.2,
            "happy",
            "tongue",
            shift=(5, -5),
            lean=(-12, 12),
            near_arm=(70, 160) * 2,
            far_arm=(160, 70) * 2,
            wag=(-25, 25),
            effect=effects.bubbles,
        ),
    ),
)

# Charges head down, fumes at a bust and flexes at a win.
_BULL = Creature(
    N_("Bruno"),
    looks.BULL,
    looks.bull,
    swimwear=looks.SNORKEL,
    motions=_motions(
        idle=Motion(
            2,
            _blinking("keen", 8),
            "smirk",
            stretch=(0.97, 1.04),
            near_arm=(35, 45),
            far_arm=(35, 45),
            wag=(0, 25, -10, 0),
        ),
        run=Motion(
            0.46,
            "keen",
            "grit",
            lift=(-2, 5, 2),
            shift=(-4,),
            roll=(20, 12, 16),
            stride=11,
            knees=6,
            near_arm=(80, 30),
            far_arm=(20, 70),
            wag=(-30, 10),
            effect=effects.dust,
        ),
        swim=Motion(
            0.9,
            "tight",
            "grit",
            lift=(-2, 5),
            lean=(8, -4),
            near_arm=(60, 165),
            far_arm=(60, 165),
            effect=effects.splashes,
        ),
        fly=Motion(
            0.5,
            "keen",
            "laugh",
            lift=(7, 9) * 2,
            shift=(-2,),
            roll=(26, 23),
            near_arm=(-35,),
            far_arm=(60,),
            effect=effects.streaks,
        ),
        bust=Motion(
            0.7,
            "keen",
            "grit",
            lift=(-2, 2) * 2,
            roll=(-4, 4),
            knees=9,
            stretch=(0.93, 1.04) * 2,
            near_arm=(20, 50) * 2,
            far_arm=(20, 50) * 2,
            wag=(30,),
            effect=effects.steam,
        ),
        win=Motion(
            1.4,
            "sly sly wink",
            "grit grit laugh",
            lift=(-4, 0) * 2,
            lean=(0, -9, 0, 9),
            stretch=(0.9, 1.1) * 2,
            near_arm=(60, 140, 60, 100),
            far_arm=(60, 100, 60, 140),
            effect=effects.sparkles,
        ),
    ),
)

CREATURES = {
    "fox": _FOX,
    "robot": _ROBOT,
    "chick": _CHICK,
    "elephant": _ELEPHANT,
    "frog": _FROG,
    "rabbit": _RABBIT,
    "octopus": _OCTOPUS,
    "bull": _BULL,
}
