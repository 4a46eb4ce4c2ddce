"""Walking a maze."""

from turnabout.core.drawing import TILE, Layer, Point, Scene, View, disc
from turnabout.core.grid import HEADINGS, heading_name, nearest_heading
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.core.playing import Action, Game
from turnabout.core.styles import stacked
from turnabout.maze import solve
from turnabout.maze.draw import board, overlays, shapes
from turnabout.maze.model import (
    HEADING_LETTERS,
    SIGNS,
    TURN_NAMES,
    Maze,
    cell_of,
    heading_of,
    turn_between,
)
from turnabout.maze.rules import in_words, moves_in_words, objection

_GLIDE_SECONDS = 0.16
_SOLUTION_SECONDS = 12  # at most, however long the route
_OPEN, _HINTED = ("visited", "open-edge", "exit"), ("marked", "added", "added-head")
_STOP = -15  # where the walker waits: past its sign, so that the sign stays in sight


class Walk(Game):
    steered = True

    def __init__(self, maze: Maze, on_foot: bool) -> None:
        self.maze, self.on_foot = maze, on_foot
        self.rules = in_words(maze)
        self.controls = _("Use the arrow keys, swipe, or tap the way you want to go.")
        self.trail: list[int] = []
        self._left: dict[int, int] = {}
        self._route: list[int] = []
        self._shown = 0.0  # how many moves of the trail the walker has glided through
        self._hinted: int | None = None
        self._report()

    def prepare(self) -> Job[None]:
        search = solve.start(self.maze)
        yield from search.run()
        self._route = solve.route_of(search)
        self._left = yield from solve.moves_to_goal(self.maze, search)

    @property
    def _state(self) -> int | None:
        return self.trail[-1] if self.trail else None

    @property
    def _cell(self) -> int:
        return cell_of(self.trail[-1]) if self.trail else self.maze.entrance

    def _exits(self) -> list[int]:
        if self.won or self.gave_up:
            return []
        return [heading for heading in HEADINGS if not objection(self.maze, self._state, heading)]

    def counter(self) -> str:
        return moves_in_words(len(self.trail))

    def actions(self) -> list[Action]:
        playing = not (self.won or self.gave_up)
        return [
            Action(_("Step back"), "Backspace", self.back, bool(self.trail) and not self.gave_up),
            Action(_("Restart"), "R", self.restart, bool(self.trail), discards=True),
            Action(_("Hint"), "H", self.hint, playing),
            Action(_("Give up"), "G", self.give_up, playing, discards=True),
        ]

    def step(self, heading: int) -> None:
        if self.won or self.gave_up:
            return
        if reason := objection(self.maze, self._state, heading):
            # Translators: ends a reason such as "A wall is in the way".
            self.message = _("{reason}.").format(reason=reason)
            return
        self._shown = len(self.trail)
        self.trail.append(solve.lane_from(self.maze, self._cell, heading))
        self._report()

    def touch(self, point: Point, first: bool) -> None:
        x, y = shapes.middle(self.maze, self._cell)
        if max(abs(point.x - x), abs(point.y - y)) > shapes.ROAD / 2:
            self.step(nearest_heading(point.x - x, point.y - y))

    def back(self) -> None:
        self._go_to(self.trail[:-1])

    def restart(self) -> None:
        self._go_to([])

    def _go_to(self, trail: list[int]) -> None:
        self.trail, self._shown, self.gave_up = trail, len(trail), False
        self._report()

    def _report(self) -> None:
        self._hinted = None
        self.won = bool(self.trail) and self._cell == self.maze.goal
        moves, best = len(self.trail), len(self._route)
        if self.won:
            outcome = (
                _("You reached the goal in {moves}. That is the shortest!")
                if moves == best
                else _("You reached the goal in {moves}. The shortest takes {best:,}.")
            )
            self.message = outcome.format(moves=moves_in_words(moves), best=best)
        elif ways := [heading_name(heading) for heading in self._exits()]:
            # Translators: between headings, as in "north or east or west".
            headings = _(" or ").join(ways)
            self.message = _("At {place}. You can go {headings}.").format(
                place=self.maze.label(self._cell), headings=headings
            )
        else:
            self.message = (
                _("A dead end. Step back or restart.")
                if self.trail
                else _("The entrance is blocked.")
            )

    def hint(self) -> None:
        if not self._route:
            self.message = _("This maze has no route to the goal.")
        elif self.trail and self.trail[-1] not in self._left:
            back = next(n for n, state in enumerate(reversed(self.trail)) if state in self._left)
            self.message = _("You are trapped. Step back {moves}.").format(
                moves=moves_in_words(back)
            )
        else:
            lanes = (solve.lane_from(self.maze, self._cell, heading) for heading in self._exits())
            best = min((lane for lane in lanes if lane in self._left), key=self._left.__getitem__)
            self._hinted = heading_of(best)
            heading = heading_name(self._hinted)
            if self.trail:
                turn = _(TURN_NAMES[turn_between(self.trail[-1], best)])
                self.message = _("Hint: go {heading} ({turn}).").format(heading=heading, turn=turn)
            else:
                self.message = _("Hint: go {heading}.").format(heading=heading)

    def give_up(self) -> None:
        if not self._route:
            self.hint()
            return
        self.trail, self._shown, self.gave_up = list(self._route), 0, True
        moves = moves_in_words(len(self._route))
        self.message = _("The shortest route takes {moves}.").format(moves=moves)

    def tick(self, seconds: float) -> bool:
        each = (
            min(2 * _GLIDE_SECONDS, _SOLUTION_SECONDS / len(self.trail))
            if self.gave_up
            else _GLIDE_SECONDS
        )
        self._shown = min(len(self.trail), self._shown + seconds / each)
        return self._shown < len(self.trail)

    def save(self) -> str:
        return "".join(HEADING_LETTERS[heading_of(state)] for state in self.trail)

    def restore(self, saved: str) -> None:
        self.restart()
        for letter in saved:
            if letter in HEADING_LETTERS:
                self.step(HEADING_LETTERS.index(letter))
        self._shown = len(self.trail)

    def focus(self) -> Point:
        return self._walker()[0]

    def _walker(self) -> tuple[Point, int]:
        """Where the walker is, part-way through a glide or at rest, and the way it faces."""
        maze, done, part = self.maze, int(self._shown), self._shown % 1
        if not self._shown:
            return shapes.middle(maze, maze.entrance), maze.heading
        if not part:
            return shapes.spot(maze, self.trail[done - 1], _STOP), heading_of(self.trail[done - 1])
        lane = self.trail[done]
        if not done:
            return shapes.spot(
                maze, lane, -TILE + part * (TILE + _STOP), shapes.LANE * min(1, 3 * part)
            ), heading_of(lane)
        # The rest point is a little way into the intersection, so the path runs on by as much.
        along = part + 0.15
        if along > 1:
            return shapes.spot(maze, lane, (along - 1) * TILE - shapes.ROAD), heading_of(lane)
        facing = lane if along > 0.3 else self.trail[done - 1]
        return shapes.along_move(maze, self.trail[done - 1], lane, along), heading_of(facing)

    def scene(self, view: View) -> Scene:
        maze, hidden = self.maze, self.on_foot and not (self.won or self.gave_up)
        walked = self.trail[: int(self._shown)]
        still = board.draw(maze, view, signs=not hidden) + overlays.route(maze, walked)(view)
        at, heading = self._walker()
        radius = max(13, view.pixels(9))
        live = [
            Layer("walker-rim", disc(at, radius)),
            Layer("walker", disc(at, radius)),
            Layer(
                "walker-emblem", f"M{at.x:g} {at.y:g}{shapes.pointer(heading, round(radius * 0.6))}"
            ),
        ]
        if self._shown == len(self.trail):
            live += self._choices(hidden)
        return Scene(stacked(still), stacked(live))

    def _choices(self, with_sign: bool) -> list[Layer]:
        maze, cell, layers = self.maze, self._cell, []
        for heading in self._exits():
            lane = solve.lane_from(maze, cell, heading)
            tint, edge, head = _HINTED if heading == self._hinted else _OPEN
            box = shapes.lane_boxes(maze, [lane])[0]
            arrow = shapes.stamp(maze, cell_of(lane), shapes.exit_arrow(heading))
            layers += [Layer(tint, box), Layer(edge, box), Layer(head, arrow)]
        if with_sign and (state := self._state) is not None and maze.signs[state]:
            sign = (heading_of(state), SIGNS[maze.signs[state]])
            layers.append(Layer("sign", shapes.stamp(maze, cell, shapes.arrow_shafts(*sign))))
            layers.append(Layer("sign-head", shapes.stamp(maze, cell, shapes.arrow_heads(*sign))))
        return layers
