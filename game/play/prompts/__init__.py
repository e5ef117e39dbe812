"""One prompt for each shape of decision. No card has a prompt of its own."""

from typing import assert_never

from game.play.prompts.choice import ChoicePrompt
from game.play.prompts.dice import DicePrompt
from game.play.prompts.place import PlacePrompt
from game.play.prompts.prompt import Asked, Prompt
from game.play.prompts.push import PushPrompt
from game.play.prompts.shop import ShopPrompt
from game.rules import Ask

__all__ = ["Asked", "PlacePrompt", "Prompt", "PushPrompt", "ShopPrompt", "prompt_for"]


def prompt_for(asked: Asked) -> Prompt:
    ask = asked.decision.ask
    match ask:
        case Ask.PUSH:
            return PushPrompt(asked)
        case Ask.SHOP:
            return ShopPrompt(asked)
        case Ask.MOVE | Ask.STEP | Ask.REWARD:
            return PlacePrompt(asked, ask)
        case Ask.DRAW | Ask.ROLL | Ask.DISCARD | Ask.UNSETTLE | Ask.GIVE | Ask.LOSE:
            return DicePrompt(asked, ask)
        case Ask.RESCUE | Ask.SHOW | Ask.BORROW | Ask.RIVAL | Ask.PAYMENT | Ask.GAIN:
            return ChoicePrompt(asked, ask)
        case _:
            assert_never(ask)
