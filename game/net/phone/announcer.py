"""What one phone is told aloud, once and in order: the race's story, and each new question."""

import secrets
from collections import deque

from game.i18n import _
from game.net.phone.narration import Narrator, round_start, sentences
from game.net.phone.seat import PhoneSeat
from game.net.phone.spectator import Spectator
from game.net.protocol import Json
from game.play.prompts import ShopPrompt
from game.play.prompts.dice import DicePrompt
from game.play.words.terms import dice_marks

_LINES_KEPT = 60


class Announcer:
    def __init__(self) -> None:
        self._lines: deque[Json] = deque(maxlen=_LINES_KEPT)
        self._unsent = 0
        self._number = secrets.randbits(48)
        """The last line's number. It starts at random, so that a restarted host's lines are new ones."""
        self._race: Spectator | None = None
        self._heard = 0
        """How much of the race's history the phone has been told."""
        self._question: object = None

    def open(self) -> None:
        """Send all the lines again, since a new connection may be a page that has none."""
        self._unsent = len(self._lines)

    def news(self, race: Spectator | None, seat: PhoneSeat | None, parts: Json) -> list[Json]:
        """The lines that the phone has yet to be sent, now that its screen is `parts`."""
        if race and race is not self._race:
            # One who comes late is told from the start of the round.
            self._race, self._heard = race, round_start(race)
        if race and self._heard < race.version:
            narrator = race.shared("narrator", None, lambda: Narrator(race))
            for line in narrator.lines(self._heard, seat.seat if seat else None):
                self._add(line)
            self._heard = race.version
        state, prompt = _state(parts), seat.prompt if seat else None
        # Moving among a question's choices, or a rival's changing them, does not ask it anew.
        question = (
            state,
            seat and prompt and (race, seat.choices, prompt.asked.decision.ask, bool(prompt.hint)),
        )
        if question != self._question:
            self._question = question
            if words := sentences(state, *_asked(seat, parts)):
                self._add({"words": words, "asks": True})
        unsent, self._unsent = self._unsent, 0
        return list(self._lines)[-unsent:] if unsent else []

    def _add(self, line: Json) -> None:
        self._number, self._unsent = self._number + 1, self._unsent + 1
        self._lines.append({"number": self._number} | line)


def _state(parts: Json) -> str:
    """How the phone stands at the table, where that is not a decision."""
    if join := parts.get("join"):
        return sentences(join["title"])
    if draft := parts.get("draft"):
        return sentences(*draft["news"], draft["title"])
    if offer := parts.get("offer"):
        return sentences(offer["words"])
    if result := parts.get("result"):
        again = (
            _("“{button}” is above the cheers.").format(button=parts["again"]) if parts.get("again") else ""
        )
        cup = result["cup"] or {"headline": "", "next": None}
        return sentences(cup["headline"], cup["next"]["words"] if cup["next"] else "", again)
    waiting = parts.get("waiting")
    return sentences(waiting["words"]) if waiting and waiting["isLong"] else ""


def _asked(seat: PhoneSeat | None, parts: Json) -> list[str]:
    if not (seat and seat.prompt):
        return []
    sheet = parts.get("sheet") or {"title": "", "text": "", "tip": ""}
    title, text = sheet["title"], sheet["text"]
    prompt = seat.prompt
    if isinstance(prompt, ShopPrompt) and not prompt.hint:
        title = _("Shop, with {money}[money]").format(money=prompt.asked.view.me.money)
    elif isinstance(prompt, DicePrompt) and prompt.dice_to_throw() and not prompt.hint:
        text = dice_marks(prompt.dice_to_throw())
    elif parts.get("stops") and not text:
        text = parts["stops"][parts["stop"]]
    first, *second = (
        f"{button['label'].rstrip('!')}: {button['detail']}" if button["detail"] else button["label"]
        for button in (parts.get("confirm"), parts.get("pass"))
        if button
    )
    return [title, sheet["tip"], first, text, *(_("Or {choice}").format(choice=each) for each in second)]
