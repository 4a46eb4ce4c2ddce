"""The Select tool: a rectangle of the board that is moved, turned, mirrored, cleared or copied."""

import re
from collections import deque
from typing import NamedTuple

from turnabout.app.storage.store import Store
from turnabout.app.workspace import Workspace
from turnabout.core.drawing import TILE, Layer, Point, box, nearest_tile, tile_at
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import OFFSETS
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import Puzzle
from turnabout.draw.editing import Part, Tool
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import KINDS, LINKS

Tile = tuple[int, int]  # a row and a column

# A copy is the puzzle's link and the part of it that is meant, so any tab can paste it.
_COPY = re.compile(r"\s*(#\S+)&part=(\d{1,3}),(\d{1,3}),(\d{1,3}),(\d{1,3})\s*", re.ASCII)
_KEY = "copied-part"
_UNDO_STEPS = 50  # how far back Undo brings the selection along


class Area(NamedTuple):
    rows: range
    cols: range
    # Once it has been moved: its part, and the board beneath, which the next move uncovers.
    lifted: tuple[Part[Puzzle], Puzzle] | None = None

    @staticmethod
    def between(one: Tile, other: Tile) -> "Area":
        rows, cols = (range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True))
        return Area(rows, cols)

    def holds(self, tile: Tile | None) -> bool:
        return tile is not None and tile[0] in self.rows and tile[1] in self.cols

    def has_corner(self, tile: Tile) -> bool:
        return all(at in (side[0], side[-1]) for at, side in zip(tile, self[:2], strict=True))


def _laid(part: Part[Puzzle], beneath: Puzzle, row: int, col: int) -> tuple[Area, Puzzle]:
    """As near to there as the edges allow, so that nothing is lost over one."""
    rows, cols = part.puzzle.rows, part.puzzle.cols
    if rows > beneath.rows or cols > beneath.cols:
        message = _("A {rows}×{cols} part does not fit on this board. Make the board larger first.")
        raise PuzzleError(message.format(rows=rows, cols=cols))
    row, col = min(max(row, 0), beneath.rows - rows), min(max(col, 0), beneath.cols - cols)
    area = Area(range(row, row + rows), range(col, col + cols), (part, beneath))
    return area, part.laid_on(beneath, row, col)


class _Outlining:
    """Spans a rectangle. A mere tap selects one tile."""

    def __init__(self, puzzle: Puzzle, corner: Tile, area: Area | None) -> None:
        self.puzzle, self.corner, self.area = puzzle, corner, area

    def reach(self, point: Point) -> None:
        self.area = Area.between(
            self.corner, nearest_tile(point, self.puzzle.rows, self.puzzle.cols)
        )

    def result(self) -> Puzzle:
        return self.puzzle


class _Carrying(_Outlining):
    """Moves the selection. A tap deselects."""

    def __init__(self, puzzle: Puzzle, grip: Tile, area: Area) -> None:
        super().__init__(puzzle, grip, area)
        self.first, self.at, self.dragged = area, grip, False

    def reach(self, point: Point) -> None:
        self.at, self.dragged = (int(point.y // TILE), int(point.x // TILE)), True

    def result(self) -> Puzzle:
        down, across = self.at[0] - self.corner[0], self.at[1] - self.corner[1]
        row, col = self.first.rows.start + down, self.first.cols.start + across
        assert self.first.lifted
        if self.area and (row, col) != (self.area.rows.start, self.area.cols.start):
            self.area, self.puzzle = _laid(*self.first.lifted, row, col)
        return self.puzzle


class Selection:
    def __init__(self, workspace: Workspace, store: Store) -> None:
        self._workspace, self._kind, self._store = workspace, workspace.kind, store
        self.tool: Tool[Puzzle] = Tool(
            "select",
            N_("Select"),
            N_("Drag to select a rectangle. Then drag it to move it."),
            self._begin,
            lambda puzzle, point: [],
            begin_by_keys=self._extend,
            erases=False,
        )
        self._stroke: _Outlining | None = None
        self._areas: deque[tuple[Puzzle, Area | None]] = deque(maxlen=_UNDO_STEPS)

    @property
    def copied(self) -> str:
        """The latest copy in any tab. A button may not read the clipboard without asking."""
        return self._store.read(_KEY, {}).text("text")

    @property
    def area(self) -> Area | None:
        """A selection belongs to one version of the puzzle, so any other edit clears it."""
        puzzle = self._workspace.puzzle
        return next((area for of, area in reversed(self._areas) if of is puzzle), None)

    def _select(self, area: Area | None, puzzle: Puzzle | None = None) -> None:
        if puzzle:
            self._workspace.edit(puzzle)
        self._areas.append((self._workspace.puzzle, area))

    def select_all(self) -> None:
        self._select(Area(range(self._workspace.puzzle.rows), range(self._workspace.puzzle.cols)))

    def deselect(self) -> None:
        self._select(None)

    def forget(self) -> None:
        self._areas.clear()

    def _lifted(self, puzzle: Puzzle, area: Area) -> tuple[Part[Puzzle], Puzzle]:
        return area.lifted or EDITING[self._kind.id].lift(puzzle, area.rows, area.cols)

    # Strokes

    def _begin(self, puzzle: Puzzle, point: Point, erase: bool) -> _Outlining:
        tile, area = nearest_tile(point, puzzle.rows, puzzle.cols), self.area
        under = tile_at(point, puzzle.rows, puzzle.cols)
        if area and area.holds(under):
            self._stroke = _Carrying(puzzle, tile, area._replace(lifted=self._lifted(puzzle, area)))
        else:
            tapped = Area.between(tile, tile) if under else None
            self._stroke = _Outlining(puzzle, tile, tapped)
        return self._stroke

    def _extend(self, puzzle: Puzzle, point: Point, erase: bool) -> _Outlining:
        """The cursor is on a corner of any selection, and the opposite corner stays put."""
        row, col = corner = nearest_tile(point, puzzle.rows, puzzle.cols)
        if area := self.area:
            corner = area.rows[0] + area.rows[-1] - row, area.cols[0] + area.cols[-1] - col
        self._stroke = _Outlining(puzzle, corner, Area.between(corner, (row, col)))
        return self._stroke

    def end_stroke(self) -> None:
        """Call once the stroke's result is on the board."""
        if stroke := self._stroke:
            tapped = isinstance(stroke, _Carrying) and not stroke.dragged
            self._select(None if tapped else stroke.area)

    def layers(self, stroking: bool) -> list[Layer]:
        if not (area := self._stroke.area if stroking and self._stroke else self.area):
            return []
        rows, cols = area[:2]
        outline = box(cols.start * TILE, rows.start * TILE, len(cols) * TILE, len(rows) * TILE)
        return [Layer(style, outline) for style in ("selected", "selection-rim", "selection")]

    def describe(self) -> str:
        if not (area := self.area):
            return ""
        return _("{rows}×{cols} selected, from {row} down and {col} across.").format(
            rows=len(area.rows), cols=len(area.cols), row=area.rows[0] + 1, col=area.cols[0] + 1
        )

    # Each of these is one undo step.

    def nudge(self, heading: int) -> bool:
        """False at the board's edge."""
        across, down = OFFSETS[heading]
        before = self.area
        if before:
            part, beneath = self._lifted(self._workspace.puzzle, before)
            self._select(*_laid(part, beneath, before.rows[0] + down, before.cols[0] + across))
        return bool(before and self.area and before[:2] != self.area[:2])

    def turn(self) -> None:
        """About its middle, rounded so that four turns bring it back."""
        if area := self.area:
            part, beneath = self._lifted(self._workspace.puzzle, area)
            shift = int((len(area.rows) - len(area.cols)) / 2)
            self._select(*_laid(part.turned(), beneath, area.rows[0] + shift, area.cols[0] - shift))

    def mirror(self) -> None:
        if area := self.area:
            part, beneath = self._lifted(self._workspace.puzzle, area)
            self._select(*_laid(part.mirrored(), beneath, area.rows[0], area.cols[0]))

    def clear(self) -> None:
        """What a moved or pasted part had covered comes back."""
        if area := self.area:
            part, beneath = self._lifted(puzzle := self._workspace.puzzle, area)
            self._select(area._replace(lifted=None), part.cleared_from(puzzle, beneath))

    def copy(self) -> str:
        """The text for the clipboard."""
        if area := self.area:
            link = LINKS.fragment(self._workspace.puzzle)
            rows, cols = area[:2]
            text = f"{link}&part={rows.start},{rows.stop},{cols.start},{cols.stop}"
            self._store.write(_KEY, {}, text=text)
        return self.copied

    def read_copy(self, text: str) -> Part[Puzzle] | None:
        """None unless it is a copied part of a puzzle."""
        found = _COPY.fullmatch(text)
        link = found and LINKS.try_read(found[1])
        if not (found and link):
            return None
        if link.puzzle.kind != self._kind.id or not self._workspace.drawing:
            title = _(KINDS.of(link.puzzle).words.title)
            message = _("That is a copied part. To paste it, choose {kind} and Draw.")
            raise PuzzleError(message.format(kind=title))
        top, bottom, left, right = map(int, found.groups()[1:])
        if not (top < bottom <= link.puzzle.rows and left < right <= link.puzzle.cols):
            return None
        area = Area(range(top, bottom), range(left, right))
        return self._lifted(link.puzzle, area)[0].copied()

    def paste(self, part: Part[Puzzle], otherwise_at: Tile) -> None:
        """At the corner of the selection, if there is one."""
        row, col = (area.rows[0], area.cols[0]) if (area := self.area) else otherwise_at
        self._select(*_laid(part, self._workspace.puzzle, row, col))
