"""A maze, its route and its measures. An intersection is (row, column), counted from 1."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Self

from turnabout.api import arguments, building
from turnabout.api.arguments import Pair
from turnabout.api.building import HOUSE_RULES, Lane, Wall
from turnabout.api.puzzle import Puzzle
from turnabout.core.jobs import finish
from turnabout.maze import measures, model, solve
from turnabout.maze.judge_text import writer
from turnabout.maze.model import HEADING_LETTERS, cell_of, heading_of

_PARTS = "entrance heading goal signs walls black_cells house_rule rows columns name author note"


@dataclass(frozen=True)
class Measures:
    """The numbers that the editor shows under Measures."""

    moves: int | None  # of a shortest route; None if there is no route
    routes: int  # how many are shortest
    choices: int  # signs on the route with more than one way on
    decoys: int  # places where a wrong turn goes on for three moves
    deep_forks: int  # and for eight
    deep_forks_backwards: int  # the same, for someone who works back from the goal
    revisits: int  # times the route comes back to an intersection
    traps: int  # lanes one can get into but never finish from
    unreachable: int  # lanes that no walk gets to
    lost_arrows: int  # arrows that point off the board, or at a wall or a black cell


@dataclass(frozen=True)
class Route:
    """A shortest route, from `Maze.solve`."""

    intersections: tuple[Pair, ...]  # from the entrance to the goal
    headings: tuple[str, ...]  # "N", "E", "S" or "W" for each move
    maze: "Maze" = field(repr=False)

    @property
    def moves(self) -> int:
        return len(self.headings)

    def text(self) -> str:
        """As the judge's output."""
        places = [f"({row},{column})" for row, column in self.intersections]
        return writer.answer_through(writer.judge_name(self.maze.name), places)

    def _repr_svg_(self) -> str:
        return self.maze.svg(solved=True)


@dataclass(frozen=True, init=False, repr=False)
class Maze(Puzzle[model.Maze]):
    """An arrow maze. The board is as small as holds all its parts, unless its size is given.

    `signs` maps (row, column, heading of arrival) to the turns allowed, such as "LF". A wall stands
    between two neighbouring intersections. `house_rule` is what a lane with no sign allows.
    """

    _model: model.Maze

    def __init__(
        self,
        *,
        entrance: Pair,
        heading: str,
        goal: Pair,
        signs: Mapping[Lane, str] = MappingProxyType({}),
        walls: Iterable[Wall] = (),
        black_cells: Iterable[Pair] = (),
        house_rule: str = "dead-end",
        rows: int | None = None,
        columns: int | None = None,
        name: str = "",
        author: str = "",
        note: str = "",
    ) -> None:
        parts = entrance, heading, goal, signs, walls, black_cells, house_rule, rows, columns
        built = arguments.labelled(building.maze(*parts), name, author, note)
        object.__setattr__(self, "_model", built)

    @classmethod
    def parse(cls, text: str | bytes) -> Self:
        """The one maze in UVa 816 input, or in a link."""
        return cls._only(arguments.puzzles(text, model.Maze), "Use Maze.parse_all.")

    @classmethod
    def parse_all(cls, text: str | bytes) -> list[Self]:
        """Every maze in UVa 816 input, or in links."""
        return [cls._of(maze) for maze in arguments.puzzles(text, model.Maze)]

    def replace(self, **changes: Any) -> Self:
        """A copy, with other values for some of the arguments of `Maze`. The board may grow."""
        wanted = self._arguments() | changes
        # Built first on the smallest board that holds it, to learn that size.
        wanted.update(rows=None, columns=None, house_rule="dead-end")
        wanted = Maze(**wanted)._arguments()
        for side in ("rows", "columns"):
            wanted[side] = changes.get(side, max(wanted[side], getattr(self, side)))
        wanted["house_rule"] = changes.get("house_rule", self.house_rule)
        return type(self)(**wanted)

    def _arguments(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _PARTS.split()}

    def solve(self) -> Route | None:
        """A shortest route, or None if there is none."""
        maze = self._model
        if not (states := solve.solve(maze)):
            return None
        cells = maze.entrance, *map(cell_of, states)
        headings = (HEADING_LETTERS[heading_of(state)] for state in states)
        return Route(tuple(map(maze.place, cells)), tuple(headings), self)

    def measures(self) -> Measures:
        found = finish(measures.measure(self._model))
        return Measures(
            moves=len(found.route) or None,
            routes=found.routes,
            choices=len(found.choices),
            decoys=len(found.decoys),
            deep_forks=len(found.deep_forks),
            deep_forks_backwards=len(found.deep_forks_backwards),
            revisits=len(found.revisits),
            traps=len(found.traps),
            unreachable=len(found.unreachable),
            lost_arrows=measures.count_lost_arrows(self._model),
        )

    @property
    def rows(self) -> int:
        return self._model.rows

    @property
    def columns(self) -> int:
        return self._model.cols

    @property
    def entrance(self) -> Pair:
        return self._model.place(self._model.entrance)

    @property
    def heading(self) -> str:
        return HEADING_LETTERS[self._model.heading]

    @property
    def goal(self) -> Pair:
        return self._model.place(self._model.goal)

    @property
    def signs(self) -> Mapping[Lane, str]:
        maze = self._model
        return MappingProxyType(
            {
                (*maze.place(cell_of(state)), HEADING_LETTERS[heading_of(state)]): model.SIGNS[code]
                for state, code in enumerate(maze.signs)
                if code
            }
        )

    @property
    def walls(self) -> frozenset[Wall]:
        """In each, the intersection to the north or west comes first."""
        maze = self._model
        return frozenset(
            (maze.place(cell), maze.place(cell + step))
            for cell, mark in enumerate(maze.marks)
            for wall, step in ((model.WALL_EAST, 1), (model.WALL_SOUTH, maze.cols))
            if mark & wall
        )

    @property
    def black_cells(self) -> frozenset[Pair]:
        marks = enumerate(self._model.marks)
        return frozenset(self._model.place(cell) for cell, mark in marks if mark & model.BLACK)

    @property
    def house_rule(self) -> str:
        return list(HOUSE_RULES)[self._model.rule]

    def __repr__(self) -> str:
        return (
            f"<Maze {self.name!r}, {self.rows}×{self.columns}, "
            f"from {self.entrance} heading {self.heading} to {self.goal}>"
        )
