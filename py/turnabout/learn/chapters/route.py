"""Chapter 4: turning as arithmetic, the first move, parents, and the output's layout."""

from dataclasses import replace
from html import escape
from itertools import pairwise
from typing import ClassVar

from turnabout.core.drawing import BoardView, Layer, Point, rulers
from turnabout.core.grid import EAST, HEADINGS, NORTH, OFFSETS, SOUTH, WEST, heading_name
from turnabout.core.jobs import finish
from turnabout.core.messages import N_, _, sentences
from turnabout.learn import exhibits, figures
from turnabout.learn.activity import Activity, Quiz, Slider
from turnabout.learn.figures import MAZE
from turnabout.maze import replay, solve
from turnabout.maze.drawing import board, overlays, shapes
from turnabout.maze.judge_text.writer import answer_through
from turnabout.maze.model import (
    HEADING_LETTERS,
    TURN_ANGLES,
    blank,
    cell_of,
    heading_of,
    state_at,
    turned,
)
from turnabout.maze.moves import lane_from, open_lanes


class Turning(Activity):
    title = N_("Turning is arithmetic")
    text = (
        N_(
            "Number the headings clockwise: north 0, east 1, south 2, west 3. A right turn is then "
            "`(h + 1) % 4`. A left turn is three rights, `(h + 3) % 4`, which is safer than "
            "subtracting: in C++, `-1 % 4` is −1."
        ),
        N_(
            "*Turn first, and then move* with the new heading, to `r + DR[h]` and `c + DC[h]`. "
            "Row 1 is at the top, so north takes 1 from the row."
        ),
    )
    conclusion = N_(
        "That is all the geometry that the program needs: two sums and two small arrays."
    )
    puzzle = blank(3, 3)
    _MIDDLE, _ASKED = 4, ((EAST, "R"), (WEST, "R"), (NORTH, "L"), (SOUTH, "L"))
    steps = len(_ASKED)

    def _lanes(self, number: int) -> list[int]:
        """Before the turn and after it."""
        heading, turn = self._ASKED[number]
        after = lane_from(self.puzzle, self._MIDDLE, turned(heading, turn))
        return [state_at(self._MIDDLE, heading), after]

    def _working(self, number: int) -> str:
        (heading, turn), after = self._ASKED[number], self._lanes(number)[1]
        return _("`({before} + {angle}) % 4` is {after}, which is {heading}.").format(
            before=heading,
            angle=TURN_ANGLES[turn],
            after=heading_of(after),
            heading=heading_name(heading_of(after)),
        )

    def targets(self) -> dict[str, Point]:
        return figures.intersections(self.puzzle)

    def right_answer(self) -> str:
        return self.puzzle.label(cell_of(self._lanes(self.progress)[1]))

    def prompt(self) -> str:
        heading, turn = self._ASKED[self.progress]
        ask = _("You are at (2,2) with `h = {heading}`, and turn *left*. Tap where you arrive.")
        if turn == "R":
            ask = _(
                "You are at (2,2) with `h = {heading}`, and turn *right*. Tap where you arrive."
            )
        praise = sentences(_("Right."), self._working(self.progress - 1)) if self.progress else ""
        return sentences(praise, ask.format(heading=heading))

    def objection(self, answer: str) -> str:
        advice = _("Add that heading's `DR` to the row and its `DC` to the column of (2,2).")
        return sentences(self._working(self.progress), advice)

    def layers(self, view: BoardView) -> list[Layer]:
        before, after = self._lanes(min(self.progress, self.steps - 1))
        lanes = [before, after] if self.is_done else [before]
        layers = board.street_map(self.puzzle, view) + rulers(view, 3, 3)
        layers += overlays.route(self.puzzle, lanes, numbered=False)(view)
        return layers + overlays.outlined(self.puzzle, lanes[-1])

    def exhibit(self) -> str:
        rows = (
            [name, *(str(OFFSETS[heading][axis]) for heading in HEADINGS)]
            for name, axis in (("DR[h]", 1), ("DC[h]", 0))
        )
        return exhibits.table(["h", *(f"{h} {HEADING_LETTERS[h]}" for h in HEADINGS)], rows)


class FirstMove(Quiz):
    title = N_("The first move")
    text = (
        N_(
            "The input gives the entrance and a heading: here (2,2) and north. *The first move goes "
            "straight that way, whatever any sign says.* The signs apply from then on."
        ),
        N_("This entrance has a sign for heading north, which points right, at the flag."),
    )
    question = N_("Which state does the search mark and queue first?")
    options: ClassVar = {
        "(2,2)N": N_("Taking that would obey the entrance's sign, and reach the flag in one move."),
        "(1,2)N": "",
        "(2,3)E": N_("That obeys the entrance's sign, and the first move must not."),
    }
    conclusion = N_(
        "Right. And *leave the entrance unmarked*, as a route may come back to it. This one returns "
        "as (2,2)N, and only then obeys its sign. Even an entrance that is the goal must be left first."
    )
    puzzle = figures.maze_from(
        "2 2 N 2 3\n2 2 NR *\n1 2 NL *\n1 1 WL *\n2 1 SF *\n3 1 SL *\n3 2 EL *"
    )

    def layers(self, view: BoardView) -> list[Layer]:
        route = solve.solve(self.puzzle) if self.is_done else []
        return board.draw(self.puzzle, view) + overlays.route(self.puzzle, route, False)(view)


class Parents(Activity):
    title = N_("Parents and the way back")
    text = (
        N_(
            "The search has reached the goal, but the judge wants the route. So whenever you queue "
            "a state, store its *parent*: the state that you had just taken. Like visited, parent "
            "is indexed by row, column and heading."
        ),
        N_(
            "Follow the parents back from the goal. On the board, a state is the lane that leads "
            "*into* its intersection: (2,2)N is the lane below (2,2)."
        ),
    )
    conclusion = N_(
        "(2,2)N was the first state, so stop there. *Add the entrance, and reverse the list*: "
        "(3,2) (2,2) (1,2) (1,3) (2,3) (2,2) (2,1)."
    )
    puzzle = MAZE

    def __init__(self) -> None:
        super().__init__()
        self._search = finish(replay.breadth_first(MAZE, forgetful=False))
        self._back = self._search.traced[::-1]
        self.steps = len(self._back) - 1

    def targets(self) -> dict[str, Point]:
        lanes = open_lanes(MAZE)
        return {MAZE.state_name(one): shapes.spot(MAZE, one, shapes.SIGN_AT) for one in lanes}

    def right_answer(self) -> str:
        return self._search.name(self._back[self.progress + 1])

    def prompt(self) -> str:
        ask = _("Look up the parent of {state}, which is outlined, and tap its lane.")
        return ask.format(state=self._search.name(self._back[self.progress]))

    def objection(self, answer: str) -> str:
        child, parent = self._back[self.progress : self.progress + 2]
        why = _(
            "That lane is {tapped}. The parent of {state} is {parent}: the lane that leads *into* {lane}."
        )
        return why.format(
            tapped=answer,
            state=self._search.name(child),
            parent=self.right_answer(),
            lane=MAZE.state_label(self._search.states[parent]),
        )

    def layers(self, view: BoardView) -> list[Layer]:
        return figures.at_step(self._search, self._search.taken + 1 + self.progress)(view)

    def exhibit(self) -> str:
        name, parents = self._search.name, self._search.trace.parents
        items = sorted(range(1, len(parents)), key=name)
        current = None if self.is_done else items.index(self._back[self.progress])
        pairs = (f"{name(item)} ← {name(parents[item])}" for item in items)
        return exhibits.figure(
            _("Each state ← its parent"), exhibits.chips(pairs, _("Parents"), current)
        )


class Output(Quiz):
    title = N_("The output's layout")
    text = (
        N_(
            "The judge compares every space. Print the maze's name, and under it the route, *ten "
            "intersections to a line*. Each of those lines starts with two spaces, has one space "
            "between intersections, and has none at its end."
        ),
        N_(
            "With no route, the second line is two spaces and `No Solution Possible`. Drag the "
            "slider to change the route; each dot is a space."
        ),
    )
    question = N_("A route has exactly 20 intersections. How many lines follow the name?")
    options: ClassVar = {
        "1": N_("A line holds only ten. Try it with the slider."),
        "2": "",
        "3": N_("A full line is not followed by an empty one. Try it with the slider."),
    }
    conclusion = N_(
        "Right. Start a new line *before* the 1st, 11th and 21st intersections, and not after "
        "every tenth. Now you know all that the program needs."
    )
    puzzle = blank(4, 6)
    slider = Slider(N_("The route's length"), 23)

    def __init__(self) -> None:
        super().__init__()
        self.value, cols = 11, self.puzzle.cols
        rows = (range(row * cols, (row + 1) * cols) for row in range(self.puzzle.rows))
        self._cells = [cell for at, row in enumerate(rows) for cell in row[:: -1 if at % 2 else 1]]

    def layers(self, view: BoardView) -> list[Layer]:
        cells = self._cells[: self.value + 1]
        maze = replace(self.puzzle, entrance=0, heading=EAST, goal=cells[-1] or self._cells[-1])
        headings = {1: EAST, -1: WEST, maze.cols: SOUTH}
        lanes = [state_at(cell, headings[cell - before]) for before, cell in pairwise(cells)]
        return board.draw(maze, view) + overlays.route(maze, lanes, numbered=False)(view)

    def exhibit(self) -> str:
        places = [self.puzzle.label(cell) for cell in self._cells[: self.value + 1] if self.value]
        printed = escape(answer_through("Maze1", places)).replace(" ", "<i>·</i>")
        caption = _("Intersections: {count}").format(count=len(places))
        return exhibits.figure(caption, f'<pre translate="no">{printed}</pre>')
