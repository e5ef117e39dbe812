"""Set-ups that fill the lobby's screens to their edges."""

from dataclasses import replace

from game import paths, storage
from game.courses.library import SHIPPED, find_course
from game.modes.custom.choice import RaceChoice
from game.modes.custom.shelf import keep_setup
from game.play.seats.seating import HouseRules
from game.rules import COLOURS, Die, Gain, Numbers, house_rules
from game.rules.own_cards import LONGEST_NAME, Design
from game.rules.vocabulary import Clause, Deed, When

FRIDAY = RaceChoice(name="Friday", numbers=Numbers(foot_price=3), bans=frozenset({"bob"}))
FULL_FRIDAY = replace(
    FRIDAY,
    cards=(Design("Turbo [dog]", Die.BROWN, 4, (Clause(When.RUN, Deed.FEET, 2),)),),
    house_rules=HouseRules(hints=False, idle_seconds=60),
)
"""With a card too, whose name would be an icon if names were not kept as text."""


def every_rule_changed() -> RaceChoice:
    """With the widest name, and a course that came in its file."""
    numbers = Numbers(
        **{name: values[-1] for name, values in house_rules.RANGES.items()},  # type: ignore[arg-type]
        fan_track=(Gain(credits=10, hand_tokens=2),) * house_rules.FAN_STEPS[-1],
    )
    numbers = numbers.with_starting_dice(dict.fromkeys(COLOURS, 1))
    numbers = house_rules.with_supply(numbers, {die: 20 - number for number, die in enumerate(COLOURS)})
    course = replace(find_course(SHIPPED[2]).course, id="theirs", name="Щ" * 30, local_names=())
    return RaceChoice(
        course=course,
        numbers=numbers,
        bans=frozenset({"bob", "rich-dog"}),
        house_rules=HouseRules(False, False, 300),
        name="Щ" * LONGEST_NAME,
    )


def install_setups() -> None:
    """Enough for a second page, with one that is broken."""
    for choice in (FRIDAY, every_rule_changed(), replace(FRIDAY, setup_id="random", name="[foot]{0}/🎲")):
        keep_setup(choice)
    keep_setup(replace(every_rule_changed(), setup_id="grand-finale", course=None, name="Фінал"))
    for number in range(5):
        broken = '{"format": "cubitos-setup", "version": 1, "rules": {"foot_prize": 3}}'
        storage.write_text(paths.setups_folder() / f"broken {number} {'w' * 60}.json", broken)
