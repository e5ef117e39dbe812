"""A new Season's runner and tier."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.cast import RIVAL_BY_RUNNER, RUNNERS, runner_name
from game.i18n import N_, _
from game.modes.season.career import Career, begin
from game.modes.season.kits import KITS
from game.modes.season.perks import WARES
from game.modes.season.planning import new_season
from game.modes.season.twists import TIERS
from game.modes.season.words import FIRST_TIER, greys_words, locked_words, tier_name, tier_rules
from game.modes.single import first_person
from game.play.words.cards import card_name, card_text
from game.play.words.perks import perk_name, perk_text
from game.rules import CARDS
from game.ui.app import App
from game.ui.art.perks import perk_picture
from game.ui.art.runners import Pose, runner_portrait
from game.ui.drawing.palette import GOLD, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.scenes.season.base import SeasonMenu
from game.ui.scenes.season.chips import die_picture
from game.ui.scenes.season.parts import draw_badged, draw_rule
from game.ui.widgets.card import draw_card_tile
from game.ui.widgets.widget import RADIUS, Button, Widget

_RULE_ROWS = 4


@dataclass(eq=False)
class RunnerTile(Button):
    runner: str
    best_tier: int

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        pen.place(runner_portrait(self.runner, pen.px(92)), midtop=(face.centerx, face.top + pen.px(2)))
        pen.label(self.label, face.move_to(top=face.top + pen.px(92), height=pen.px(42)), 28, ink, floor=18)
        if self.best_tier:
            pen.label(f"[trophy]\n{self.best_tier}", pen.part(face, 152, 8, 48, 70), 26, ink, fixed=True)


@dataclass(eq=False)
class TierTile(Button):
    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        number = face.move_to(height=pen.px(50), centery=face.centery - pen.px(18) * bool(self.icon))
        pen.label(self.label, number, 36, ink, fixed=True)
        if self.icon:
            pen.icon(self.icon, 32, (face.centerx, face.bottom - pen.px(22)))


def draw_kit(pen: Pen, area: Rect, runner: str) -> None:
    """A runner's die, perk and catch, one above another."""
    kit = KITS[runner]
    card, perk, side = CARDS[kit.card], WARES[kit.perk].perk, pen.px(92)
    rows = pen.grid(area, 1, 3, 10)
    for row in rows:
        pen.rounded(row, WELL, RADIUS)
    die, held, catch = (pen.inset(row, 14, 8) for row in rows)
    tile = Rect(0, 0, side, side).move_to(midright=die.midright)
    draw_card_tile(pen, tile, card)
    die.width -= side + pen.px(8)
    title = _("Die: {name}").format(name=card_name(card))
    draw_badged(pen, die, die_picture(card.die, side), title, card_text(card))
    for row, each, title in ((held, perk, _("Perk: {name}")), (catch, kit.catch, _("Catch: {name}"))):
        draw_badged(
            pen, row, perk_picture(each.id, side), title.format(name=perk_name(each)), perk_text(each)
        )


class KitScene(SeasonMenu):
    heading = N_("Pick a runner and a tier")

    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app)
        self._career = career
        last = next((each for each in career.history if not each.week), None)
        self.runner = last.runner if last else first_person(app.settings.lineup).runner
        self.tier = career.open_tiers(self.runner)[-1]
        self.focus.index = RUNNERS.index(self.runner)

    @property
    def _is_open(self) -> bool:
        return self.tier in self._career.open_tiers(self.runner)

    def build(self) -> list[Widget]:
        metrics, best = self.metrics, self._career.best_tier
        widgets: list[Widget] = []
        for cell, runner in zip(
            metrics.grid(metrics.rect(60, 140, 1800, 150), len(RUNNERS), 1, 16), RUNNERS, strict=True
        ):
            pick, colour = partial(self._pick_runner, runner), GOLD if runner == self.runner else WELL
            widgets.append(RunnerTile(cell, runner_name(runner), pick, runner, best(runner), colour=colour))
        cells = metrics.grid(metrics.rect(1020, 326, 820, 94), len(TIERS), 1, 8)
        for cell, tier in zip(cells, TIERS, strict=True):
            is_open = tier in self._career.open_tiers(self.runner)
            colour = GOLD if tier == self.tier else MUTED if is_open else WELL
            mark = "trophy" if tier <= best(self.runner) else "" if is_open else "lock"
            widgets.append(
                TierTile(cell, str(tier), partial(self._pick_tier, tier), colour=colour, icon=mark)
            )
        rules = tier_rules(self.tier)
        rows = metrics.grid(metrics.rect(1020, 474, 820, 472), 1, _RULE_ROWS)
        self._rules = [*zip(rows, rules, strict=False)]
        self.pager.pages = 1
        if len(rules) > _RULE_ROWS:  # The pages' chooser then takes the last row.
            *rows, last = rows
            self.pager.pages = -(-len(rules) // len(rows))
            self._rules = [*zip(rows, rules[self.pager.page * len(rows) :], strict=False)]
            widgets.append(self.pager.chooser(metrics.inset(last, 150, 24)))
        colour, mark = (GOLD, "season") if self._is_open else (WELL, "lock")
        place, label = metrics.rect(60, 900, 924, 100), _("Begin the Season")
        self._start = Button(place, label, self._begin, colour=colour, size=44, icon=mark, centred=True)
        return [*widgets, self._start]

    def _pick_runner(self, runner: str) -> None:
        if runner != self.runner:
            self.runner = runner
            self._pick_tier(self._career.open_tiers(runner)[-1])

    def _pick_tier(self, tier: int) -> None:
        self.tier, self.pager.page = tier, 0
        self.layout()

    def handle(self, intent: Intent) -> None:
        """A row is entered at its choice, which then follows the focus. Confirm goes on to Begin."""
        was_on, command = self.focus.current, intent.command
        super().handle(intent)
        tile = self.focus.current
        is_a_choice = isinstance(tile, RunnerTile | TierTile)
        if command is Command.CONFIRM and is_a_choice:
            self.focus.move_to(self._start)
        elif command not in DIRECTIONS:
            return
        elif isinstance(tile, Button) and tile.action and is_a_choice and type(tile) is type(was_on):
            tile.action()
        elif isinstance(tile, TierTile) or (isinstance(was_on, RunnerTile) and command is Command.DOWN):
            self.focus.index = len(RUNNERS) + TIERS.index(self.tier)
        elif isinstance(tile, RunnerTile):
            self.focus.index = RUNNERS.index(self.runner)

    def _begin(self) -> None:
        flow = self.app.flow
        if not self._is_open:
            self.app.refuse(locked_words(self.runner, self.tier))
        elif season := flow.with_seasons(partial(begin, new_season(self.runner, self.tier))):
            flow.go_on_with(season)

    def paint(self, pen: Pen) -> None:
        board, rival = pen.board(pen.rect(60, 310, 924, 574)), RIVAL_BY_RUNNER[self.runner]
        pen.blit(self.sprite(self.runner, Pose.IDLE, 270), pen.part(board, 0, 50, 0, 0))
        pen.label(_(rival.name), pen.part(board, 10, 330, 250, 64), 44, GOLD, floor=20)
        pen.write(
            _(rival.title), pen.part(board, 10, 394, 250, 80), 28, floor=18, align="centre", valign="top"
        )
        draw_kit(pen, pen.part(board, 264, 16, 644, 542), self.runner)
        self._paint_tier(pen, pen.board(pen.rect(1000, 310, 860, 690)))

    def _paint_tier(self, pen: Pen, board: Rect) -> None:
        if not self._is_open:
            about = f"[lock] {locked_words(self.runner, self.tier)}"
        else:
            about = _("{tier} has these rules:") if self._rules else "{tier}"
        head = pen.part(board, 24, 114, 812, 50)
        pen.write(about.format(tier=tier_name(self.tier)), head, 30, GOLD, floor=18, heavy=True)
        if not self._rules:
            words = "\n\n".join(
                [_(FIRST_TIER), _("Each tier adds one rule to those below it."), greys_words()]
            )
            pen.write(words, pen.part(board, 24, 164, 812, 460), 32, floor=20, valign="top")
        for row, (title, rule) in self._rules:
            draw_rule(pen, row, rule, title=title)
        if self.tier != TIERS[-1]:
            words = _("[hint] Only a win with no hints opens this runner’s next tier.")
            pen.write(words, pen.part(board, 24, 636, 812, 46), 26, MUTED, floor=18)
