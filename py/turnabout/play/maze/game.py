"""Walking a maze: the player's moves, and what the game says about them."""

from functools import partial

from turnabout.app.storage.progress import Effort
from turnabout.core.drawing import BoardView, Point, Scene
from turnabout.core.grid import heading_name, opposite
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _, lazy, ngettext, sentences
from turnabout.maze import rules, solve
from turnabout.maze.drawing import shapes
from turnabout.maze.model import TURN_NAMES, Maze, heading_of, state_at, turn_between
from turnabout.maze.moves import graph_of, origin
from turnabout.maze.routes import moves_to_goal
from turnabout.maze.rules import moves_in_words
from turnabout.play.game import Action, Drag, Game, Score, Tap
from turnabout.play.maze import gestures, scene
from turnabout.play.maze.trip import Trip

MOVES_A_SECOND = 6.5
_SOLUTION_SECONDS = 12  # at most, however long the route
_SIGHT_ON_FOOT = 2.8

DEAD_END, BLOCKED = N_("A dead end. Step back or restart."), N_("The entrance is blocked.")
WHEREABOUTS = N_("At {place}.")


def ways_in_words(headings: list[int]) -> str:
    # Translators: between headings, as in "north or east or west".
    named = _(" or ").join(map(heading_name, headings))
    return named and _("You can go {headings}.").format(headings=named)


class Walk(Game):
    steered = True
    controls = N_(
        "Drag along the roads, tap the way to go, or use the arrow keys. "
        "To rewind, drag back or tap the trail; lanes that you leave turn purple. "
        "To look around, drag slowly elsewhere."
    )
    assistance = N_("Drive on where there is no choice")

    def __init__(self, maze: Maze, on_foot: bool) -> None:
        super().__init__()
        self.maze, self.on_foot = maze, on_foot
        self.sight = _SIGHT_ON_FOOT if on_foot else 0
        self._left: dict[int, int] = {}
        self._route: list[int] = []
        self._shown = 0.0  # how many moves of the trail the walker has glided through
        self.restore("")

    def rules(self) -> str:
        return sentences(rules.in_words(self.maze), rules.on_foot() if self.on_foot else "")

    def prepare(self) -> Job[None]:
        search = yield from solve.search(graph_of(self.maze))
        self._route = search.route
        self._left = yield from moves_to_goal(self.maze, search)

    def save(self) -> str:
        return self.trip.save()

    def restore(self, saved: str) -> None:
        self.trip = Trip(self.maze, saved)
        self._pencilling = False
        self._pencil_at: int | None = None  # the intersection that keys have led the pencil to
        self.rewind(len(self.trail))

    @property
    def trail(self) -> list[int]:
        return self.trip.trail

    @property
    def _playing(self) -> bool:
        return not (self.won or self.gave_up)

    @property
    def _drives_on(self) -> bool:
        # A lesson is learnt by making each move.
        return self.assisted and not self.lesson

    @property
    def begun(self) -> bool:
        return bool(self.trail or self.trip.pencilled)

    def counter(self) -> str:
        return moves_in_words(len(self.trail))

    def score(self) -> Score:
        # Progress can be older than the count, and then only its abandoned lanes tell.
        undone = max(self.effort.undone, len(self.trip.abandoned))
        return Score(len(self.trail), len(self._route), undone)

    def actions(self) -> list[Action]:
        playing, started = self._playing, bool(self.trail)
        marked = bool(self.trip.pencilled or self.trip.abandoned)
        can_go_back = started and not self.gave_up
        return [
            Action(_("Step back"), "Backspace", self.back, can_go_back, icon="step-back"),
            Action(_("Hint"), "H", self.hint, playing, icon="hint"),
            Action(_("Pencil"), "P", self._switch, playing, icon="paint", pressed=self._pencilling),
            Action(_("Restart"), "R", self.restart, started, discards=True, icon="restart"),
            Action(_("Give up"), "G", self.give_up, playing, discards=True),
            Action(_("Clear the marks"), "C", self._clear, playing and marked, discards=True),
        ]

    # Moves

    def step(self, heading: int) -> None:
        if self._pencilling:
            self._pencil_back(heading)
        elif self.move(heading):
            self.drive_on()

    def move(self, heading: int) -> bool:
        """One move, or else the reason against it."""
        if not self._playing:
            return False
        if not self.trip.allows(heading):
            reason = partial(rules.why_illegal, self.maze, self.trip.state, heading)
            # Translators: ends a reason such as "A wall is in the way".
            self._message = lambda: _("{reason}.").format(reason=reason())
            return False
        self._shown = len(self.trail)
        self.trip.go(heading)
        self._report()
        return True

    def drive_on(self) -> None:
        if self._drives_on:
            self.trip.go_while_forced()
            self._report()

    def _before(self, moves: int) -> int:
        """Where Step back leads: past any moves that were made for the player."""
        return self.trip.last_choice(moves) if self._drives_on else moves - 1

    def back(self) -> None:
        self.rewind(self._before(len(self.trail)))

    def restart(self) -> None:
        if self.won:
            self.trip = Trip(self.maze)
        self.rewind(0)

    def rewind(self, moves: int) -> None:
        if not self.gave_up:
            self.unsaved = self.unsaved.plus(Effort(undone=len(self.trail) - moves))
        del self.trail[moves:]
        self._shown = moves
        self.gave_up = self._pencilling = False
        self._report()

    def tap(self, point: Point, secondary: bool) -> Tap | None:
        if not self._playing:
            return None
        if secondary or self._pencilling:
            lane = shapes.lane_at(self.maze, point)
            return None if lane is None else Tap(partial(self._toggle, lane))
        if (moves := gestures.tapped_trail(self.trip, point)) is not None:
            return Tap(partial(self.rewind, moves), discards=True)
        heading = gestures.tapped_heading(self.trip, point)
        return None if heading is None else Tap(partial(self.step, heading))

    def grab(self, point: Point, secondary: bool) -> Drag | None:
        if not self._playing:
            return None
        if secondary or self._pencilling:
            return gestures.PencilStroke(self.trip, point)
        return gestures.Drive(self, point) if gestures.near_walker(self.trip, point) else None

    # The pencil

    def _switch(self) -> None:
        self._pencilling, self._pencil_at = not self._pencilling, None
        self._report()

    def _toggle(self, lane: int) -> None:
        self.trip.pencil(lane, lane not in self.trip.pencilled)

    def _pencil_back(self, heading: int) -> None:
        """Keys lead the pencil away from the goal, along the lanes that run towards it."""
        cell = self.maze.goal if self._pencil_at is None else self._pencil_at
        self._pencil_at, lane = cell, state_at(cell, opposite(heading))
        if not self.trip.is_open(lane):
            self._message = lazy(N_("No road leads that way."))
            return
        self._pencil_at, marked = origin(self.maze, lane), self.trip.pencilled
        if (retraced := state_at(self._pencil_at, heading)) in marked:
            lane = retraced
        self._toggle(lane)
        text = N_("Pencilled {lane}.") if lane in marked else N_("Rubbed out {lane}.")
        self._message = lambda: _(text).format(lane=self.maze.state_label(lane))

    def _clear(self) -> None:
        self.trip.tried, self.trip.pencilled = set(self.trail), set()

    # Messages

    def _report(self) -> None:
        self._hinted: int | None = None
        self._advised = False
        self.won, self._message = self.trip.arrived, self._situation
        self._whereabouts = lazy(WHEREABOUTS, place=self.maze.label(self.trip.cell))

    def _situation(self) -> str:
        moves, ways = len(self.trail), ways_in_words(self.trip.exits())
        if self.won:
            return self._outcome()
        if self._pencilling:
            return _(
                "Tap lanes, or drag along them, to mark them. The direction buttons work back from the flag."
            )
        if moves < len(self.lesson) and self.trail == self._route[:moves]:
            return _(self.lesson[moves])
        if moves:
            return ways or _(DEAD_END)
        return sentences(rules.in_brief(self.maze, self.on_foot), ways or _(BLOCKED))

    def _outcome(self) -> str:
        (moves, best, undone), hints = self.score(), self.effort.hints
        if self.effort.answer_seen:
            text = _("You reached the goal in {moves}, after seeing the answer.")
        elif moves > best:
            text = _("You reached the goal in {moves}. The shortest takes {best:,}.")
        elif hints:
            text = ngettext(
                "You reached the goal in {moves}, with {hints:,} hint.",
                "You reached the goal in {moves}, with {hints:,} hints.",
                hints,
            )
        elif undone:
            text = _("You found the shortest route, of {moves}, after taking back {undone:,}.")
        else:
            text = _("You reached the goal in {moves}. That is the shortest!")
        return text.format(moves=moves_in_words(moves), best=best, hints=hints, undone=undone)

    def hint(self) -> None:
        if not self._route:
            self._message = lazy(N_("This maze has no route to the goal."))
            return
        # Asking again in the same place tells nothing new.
        self.unsaved = self.unsaved.plus(Effort(hints=not self._advised))
        self._advised, self._pencilling = True, False
        moves, presses = len(self.trail), 0
        while moves and self.trail[moves - 1] not in self._left:
            moves, presses = self._before(moves), presses + 1
        if presses:
            self._message = lambda: ngettext(
                "You are trapped. Step back {count:,} time.",
                "You are trapped. Step back {count:,} times.",
                presses,
            ).format(count=presses)
            return
        lanes = map(self.trip.lane_ahead, self.trip.exits())
        best = min((lane for lane in lanes if lane in self._left), key=self._left.__getitem__)
        self._hinted = heading_of(best)
        self._message = partial(self._advice, self._hinted)

    def _advice(self, heading: int) -> str:
        if not self.trail:
            return _("Hint: go {heading}.").format(heading=heading_name(heading))
        turn = _(TURN_NAMES[turn_between(self.trail[-1], heading)])
        return _("Hint: go {heading} ({turn}).").format(heading=heading_name(heading), turn=turn)

    def give_up(self) -> None:
        if not self._route:
            self.hint()
            return
        self.trail[:] = self._route
        self._shown, self.gave_up, self._pencilling, self._whereabouts = 0, True, False, str
        self._message = lambda: _("The shortest route takes {moves}.").format(moves=self.counter())

    # Drawing

    def tick(self, seconds: float) -> bool:
        moves = len(self.trail)
        if self.gave_up:
            speed = max(MOVES_A_SECOND / 2, moves / _SOLUTION_SECONDS)
        else:
            speed = max(MOVES_A_SECOND, moves - self._shown)
        self._shown = min(moves, self._shown + seconds * speed)
        return self._shown < moves

    def glide_from(self, moves: float) -> None:
        self._shown = min(moves, len(self.trail))

    def focus(self) -> Point:
        if self._pencilling and self._pencil_at is not None:
            return shapes.middle(self.maze, self._pencil_at)
        return scene.walker_at(self.trip, self._shown)

    def scene(self, view: BoardView) -> Scene:
        playing = self._playing
        moment = scene.Moment(
            self._shown,
            self.on_foot,
            signs=not (self.on_foot and playing),
            exits=self.trip.exits() if playing else [],
            hinted=self._hinted,
            pencil_at=self._pencil_at if self._pencilling else None,
        )
        return scene.draw(self.trip, moment, view)
