"""Where a walker has been, and what the player has marked."""

import re

from turnabout.maze.model import HEADING_LETTERS, Maze, cell_of, heading_of
from turnabout.maze.moves import is_open_lane, lane_from, legal_headings


class Trip:
    def __init__(self, maze: Maze, saved: str = "") -> None:
        """`saved` is the headings walked; then, if there are any, `|tried lanes|pencilled lanes`."""
        self.maze = maze
        walked, tried, pencilled, *_rest = f"{saved}||".split("|")
        self.trail: list[int] = []
        self.tried, self.pencilled = self._lanes(tried), self._lanes(pencilled)
        for heading in map(HEADING_LETTERS.find, walked):
            if heading >= 0 and self.allows(heading):
                self.go(heading)

    def _lanes(self, numbers: str) -> set[int]:
        return set(filter(self.is_open, map(int, re.findall(r"\b[0-9]{1,5}\b", numbers))))

    def save(self) -> str:
        walked = "".join(HEADING_LETTERS[heading_of(state)] for state in self.trail)
        marks = (" ".join(map(str, sorted(lanes))) for lanes in (self.abandoned, self.pencilled))
        return "|".join([walked, *marks]).rstrip("|")

    @property
    def state(self) -> int | None:
        return self.trail[-1] if self.trail else None

    @property
    def cell(self) -> int:
        """The intersection in front of the walker."""
        return cell_of(self.trail[-1]) if self.trail else self.maze.entrance

    @property
    def arrived(self) -> bool:
        return bool(self.trail) and self.cell == self.maze.goal

    @property
    def abandoned(self) -> set[int]:
        return self.tried.difference(self.trail)

    def is_open(self, lane: int) -> bool:
        return lane < len(self.maze.signs) and is_open_lane(self.maze, lane)

    def exits(self) -> list[int]:
        return [] if self.arrived else legal_headings(self.maze, self.state)

    def allows(self, heading: int) -> bool:
        return heading in self.exits()

    def lane_ahead(self, heading: int) -> int:
        return lane_from(self.maze, self.cell, heading)

    def go(self, heading: int) -> None:
        self.trail.append(self.lane_ahead(heading))
        self.tried.add(self.trail[-1])

    def go_while_forced(self) -> None:
        """On to a choice, a dead end or the goal; or once round a loop that has no way out."""
        driven = {self.state}
        while len(exits := self.exits()) == 1 and self.lane_ahead(exits[0]) not in driven:
            self.go(exits[0])
            driven.add(self.state)

    def last_choice(self, moves: int) -> int:
        """How many moves had been made at the last choice before this many; 0 if there was none."""
        earlier = range(moves - 1, 0, -1)
        return next(
            (at for at in earlier if len(legal_headings(self.maze, self.trail[at - 1])) > 1), 0
        )

    def pencil(self, lane: int, marked: bool) -> None:
        if self.is_open(lane):
            (self.pencilled.add if marked else self.pencilled.discard)(lane)
