"""Writes assets/perks: a badge for each of the Season's perks, catches, twists and hardships."""

from pathlib import Path

from game.modes.season.kits import KITS
from game.modes.season.offers import KEPT_DICE
from game.modes.season.perks import WARES
from game.modes.season.twists import FINAL_TWISTS, RACE_TWISTS, TIERS, Twist, rules_of
from game.ui.art.perks import PERK_FOLDER
from tools.art import write_drawings
from tools.art.badges import catches, dice_perks, frames, race_perks, twists

PICTURES = dice_perks.PICTURES | race_perks.PICTURES | catches.PICTURES | twists.PICTURES


def _frames() -> dict[str, str]:
    against = {
        rule.perk.id if isinstance(rule, Twist) else rule.name.lower().replace("_", "-"): frames.HARD_TWIST
        for rule in (*FINAL_TWISTS, *rules_of(TIERS[-1]))
    }
    return (
        against
        | {twist.perk.id: frames.FAIR_TWIST for twist in RACE_TWISTS}
        | {kit.catch.id: frames.CATCH for kit in KITS.values()}
        | {perk_id: frames.of_ware(ware) for perk_id, ware in WARES.items()}
        | {KEPT_DICE: frames.KEEPSAKE}
    )


def drawings() -> dict[Path, str]:
    return {
        PERK_FOLDER / f"{name}.svg": frames.badge(frame, PICTURES[name]) for name, frame in _frames().items()
    }


def build() -> None:
    write_drawings(drawings())
