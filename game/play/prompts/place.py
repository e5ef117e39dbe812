"""Choosing a space: where to stop, where to step, or whose reward to take."""

from typing import Literal, assert_never

from game.i18n import _, ngettext
from game.play.prompts.controls import BigButton, Controls, Lights, Sheet
from game.play.prompts.outlook import Earnings, earnings_after, rivals_about_to_finish
from game.play.prompts.prompt import Asked, Prompt
from game.play.prompts.reach import way_forward
from game.play.words.story import crosses_water, perks_line
from game.play.words.terms import distance_words, headway_words, rewards_words, run_words, shortcut_price
from game.rules import COLOURS, PASS, Action, Ask, MoveTo, Place, Stops, TakeReward
from game.rules.course import RewardKind
from game.rules.movement import Gait

PlaceAsk = Literal[Ask.MOVE, Ask.STEP, Ask.REWARD]

_LANE_WEIGHT = 0.1
"""Enough to decide between two hexes that are as near, and too little to pass over a nearer one."""


class PlacePrompt(Prompt):
    def __init__(self, asked: Asked, ask: PlaceAsk) -> None:
        super().__init__(asked)
        self.track, self.ask = asked.setup.track, ask
        self.stops = self.options if isinstance(self.options, Stops) else None
        if self.stops:
            prices, self.cursor = self.stops.prices, self._best_stop(self.stops)
        else:
            prices = {option.place: 0 for option in self.options if isinstance(option, MoveTo | TakeReward)}
            self.cursor = max(prices, key=self._credits if self.ask is Ask.REWARD else self._progress)
        # A move that could reach one space on two laps shows the later one.
        on_screen = {(self.track.course(place.lap).id, place.space): place for place in sorted(prices)}
        self.prices = {place: prices[place] for place in (*on_screen.values(), self.cursor)}
        self._earnings: dict[Place, Earnings] = {}
        self._warned = False
        self._lane: complex | None = None
        """Where the presses along one axis began, so that the cursor zigzags along a line of hexes."""
        self._was_across = False

    def _best_stop(self, stops: Stops) -> Place:
        """The stop that the cursor opens on: the furthest free one, unless the race is about to end.

        Money then buys all the steps that it can. What would buy no further step is kept, for a tie-break.
        """
        view, rank = self.asked.view, self.track.rank
        furthest = rank(stops.furthest)
        if furthest < rank(self.track.finish) and not (
            view.table.is_last_round or rivals_about_to_finish(view)
        ):
            return stops.best_free
        return min((place for place in stops.ranked if rank(place) == furthest), key=stops.prices.__getitem__)

    def _credits(self, place: Place) -> int:
        rewards = self.track.space(place).rewards
        return sum((reward.amount or 0) if reward.kind is RewardKind.CREDITS else 2 for reward in rewards)

    def _progress(self, place: Place) -> tuple[bool, int]:
        return not self.track.is_stranded(place), self.track.rank(place)

    def _action(self) -> Action:
        return TakeReward(self.cursor) if self.ask is Ask.REWARD else MoveTo(self.cursor)

    @property
    def _strands(self) -> bool:
        moves = self.ask is not Ask.REWARD and self.cursor != self.asked.view.me.place
        return moves and self.track.is_stranded(self.cursor)

    @property
    def _elsewhere(self) -> list[Place]:
        """The choices on the race's other course."""
        course = self.track.course(self.cursor.lap)
        return [place for place in self.prices if self.track.course(place.lap) is not course]

    def _controls(self) -> Controls:
        warning = _("[risk] From there you need a [water-foot] to reach the finish.") if self._strands else ""
        secondary = self.skip_button() or (BigButton(_("Other course")) if self._elsewhere else None)
        if self.ask is Ask.MOVE:
            assert self.stops
            primary, title, text = self._move_words(self.stops)
            route = tuple(stride.place for stride in self.stops.route(self.cursor))
        elif self.ask is Ask.REWARD:
            primary, title, route = BigButton(_("Take")), self.titled(_("choose a reward")), ()
            text = rewards_words(self.track.space(self.cursor)) + " " + _("You stay where you are.")
        elif self.ask is Ask.STEP:
            primary, title, route = BigButton(_("Step")), self.titled(_("move 1 space")), ()
            text = _("It is free, and takes no reward.")
        else:
            assert_never(self.ask)
        if self._warned:
            primary = BigButton(_("Go anyway"), _("Press again"), danger=True)
        lights = (
            way_forward(self.track, self.asked.view.me.place, self.prices, self.cursor, route)
            if self.ask is Ask.MOVE
            else Lights(self.prices, self.cursor)
        )
        return Controls(primary, secondary, Sheet(title, text=text, tip=warning), lights=lights)

    def _move_words(self, stops: Stops) -> tuple[BigButton, str, str]:
        me, price, route = self.asked.view.me, self.prices[self.cursor], stops.route(self.cursor)
        steps = len(route)
        ahead = distance_words(self.track.steps_to_go(self.cursor))
        pay = _("Pay {price}[money]").format(price=price)
        detail, brief = (f"{pay} · {ahead}", pay) if price else (ahead, "")
        lines = []
        if not me.feet and not me.water_feet:
            price_of_a_foot = self.asked.setup.numbers.foot_price
            lines.append(_("No [foot], but {price}[money] buys one.").format(price=price_of_a_foot))
        for before, stride in zip((me.place, *(stride.place for stride in route)), route, strict=False):
            if stride.gait is Gait.SHORTCUT:
                taken = next(s for s in self.track.space(before).shortcuts if s.exit == stride.place.space)
                lines.append(
                    _("[shortcut] By the shortcut, for {price}.").format(price=shortcut_price(taken))
                )
        nearer = self.track.steps_to_go(me.place) - self.track.steps_to_go(self.cursor)
        if any(stride.jetpack for stride in route):
            lines.append(_("[jetpack] Steps after it double, even bought ones."))
        elif self.track.steps_to_go(self.cursor) > 0 and (headway := headway_words(steps, nearer)):
            words = _("That is {headway}.")
            if nearer > steps and any(stride.gait is Gait.SHORTCUT for stride in route):
                words = _("The shortcut makes that {headway}.")
            elif nearer > steps and crosses_water(self.track, me.place, route):
                words = _("Crossing water makes that {headway}.")
            lines.append(words.format(headway=headway))
        if me.place == self.track.start and steps:
            lines.append(_("The whole start is one space."))
        space = self.track.space(self.cursor)
        if space.rewards and self.cursor == me.began_at:
            lines.append(_("No reward where you began."))
        elif space.rewards:
            lines.append(_("Stop here: {reward}").format(reward=rewards_words(space)))
        elif not stops.enters_finish(self.cursor) and any(
            self.track.space(each.place).rewards for each in route
        ):
            lines.append(_("A reward that you run past pays nothing."))
        if stops.enters_finish(self.cursor) or me.finished:
            lines.append(self._standing_words())
        elif not self.asked.view.table.is_last_round:
            if rivals := rivals_about_to_finish(self.asked.view):
                words = _("[finish] {name} can finish this round.")
                lines.append(words.format(name=self.asked.names[rivals[0]]))
            if self.cursor not in self._earnings:
                self._earnings[self.cursor] = earnings_after(self.asked.view, MoveTo(self.cursor))
            sums, by_perks = self._earnings[self.cursor]
            lines += filter(None, [perks_line(by_perks), self._shopping_words(me.money - price, sums)])
        button = BigButton(run_words(steps), detail, brief, danger=self._strands)
        return button, _("Choose where to stop"), "\n".join(lines)

    def _shopping_words(self, left: int, sums: set[int]) -> str:
        money = "–".join(str(left + earned) for earned in sorted({min(sums), max(sums)}))
        if left + max(sums) < min(self.asked.setup.prices[die] for die in COLOURS):
            return _("Too little [money] is left to buy a die.")
        most = self.asked.setup.numbers.purchases
        words = ngettext(
            "Then {money}[money] is left, for {most} die.",
            "Then {money}[money] is left, for up to {most} dice.",
            most,
        )
        return words.format(money=money, most=most)

    def _standing_words(self) -> str:
        view, rank = self.asked.view, self.track.rank
        rivals = {seat: each.place for seat, each in enumerate(view.table.players) if seat != view.seat}
        best = max(rivals, key=lambda seat: rank(rivals[seat]))
        if rank(rivals[best]) < rank(self.cursor):
            return _("[finish] That puts you first. The furthest past the line wins.")
        if rank(rivals[best]) == rank(self.cursor):
            return _("[finish] That is level with {name}.").format(name=self.asked.names[best])
        return _("[risk] {name} is further past the line.").format(name=self.asked.names[best])

    def _choice(self) -> Action | None:
        if self._strands and not self._warned:
            self._warned = True
            return None
        return self._action()

    def decline(self) -> Action | None:
        if PASS in self.options:
            return PASS
        if self._elsewhere:
            self.aim(max(self._elsewhere, key=lambda place: (-self.prices[place], self.track.rank(place))))
        return None

    def select(self, action: Action) -> None:
        if isinstance(action, MoveTo | TakeReward):
            self.prices.setdefault(action.place, self.stops.prices[action.place] if self.stops else 0)
            self.aim(action.place)

    def is_gamble(self, action: Action) -> bool:
        return action != PASS and self._strands

    def aim(self, place: Place) -> None:
        if place != self.cursor:
            self.cursor, self._warned, self._lane = place, False, None

    def in_order(self) -> list[Place]:
        """The choices, from the nearest to the furthest."""
        return sorted(self.prices, key=lambda place: (self.track.rank(place), place))

    def scroll(self, onward: int) -> None:
        """Move the cursor through all choices in order of progress, even those out of sight."""
        order = self.in_order()
        self.aim(order[max(0, min(len(order) - 1, order.index(self.cursor) + onward))])

    def _centres(self, place: Place) -> list[complex]:
        return [complex(*centre) for centre in self.track.course(place.lap).geometry.centres[place.space]]

    def steer(self, across: int, down: int, columns: int) -> None:
        way, elsewhere = complex(across, down), set(self._elsewhere)
        here = self._centres(self.cursor)
        middle = complex(*self.track.course(self.cursor.lap).geometry.middle(self.cursor.space))
        lane = self._lane if self._lane and self._was_across == bool(across) else middle

        def cost(start: complex, end: complex) -> float:
            # Dividing by the way turns the map so that it points along the real axis.
            step, astray = (end - start) / way, abs(((end - lane) / way).imag)
            # A neighbour that lies at a slant comes before a space straight beyond it.
            return 2 * abs(step) - step.real + _LANE_WEIGHT * astray if step.real > 1 else float("inf")

        costs = {
            place: min(cost(start, end) for start in here for end in self._centres(place))
            for place in self.prices
            if place != self.cursor and place not in elsewhere
        }
        best = min(costs, key=costs.__getitem__, default=None)
        if best is not None and costs[best] < float("inf"):
            self.aim(best)
            self._lane, self._was_across = lane, bool(across)
        elif elsewhere and PASS in self.options:
            self.aim(min(elsewhere))
