"""The two picture games: paint a description, or describe a picture."""

import re
from collections.abc import Callable
from dataclasses import replace

from turnabout.app.storage.progress import Effort
from turnabout.core.drawing import BoardView, Layer, Point, Scene
from turnabout.core.grid import OFFSETS, pack_bits, unpack_bits
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _, lazy, ngettext
from turnabout.core.search import Parents
from turnabout.core.styles import stacked
from turnabout.core.text import plain
from turnabout.picture import board, edits, forms
from turnabout.picture.model import Picture, blank
from turnabout.picture.rules import DECODE_IN_BRIEF, DECODE_RULES, ENCODE_IN_BRIEF, ENCODE_RULES
from turnabout.play.game import Action, Game


class _PictureGame(Game):
    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.picture = picture
        self.order: list[int] = []
        self.lines: list[str] = []
        self.parent: Parents = {}
        self.fault: int | None = None

    def prepare(self) -> Job[None]:
        walk = yield from forms.whole(self.picture)
        self.order, self.parent = walk.order, walk.parent
        self.lines = forms.description_lines(self.picture, walk)

    def actions(self) -> list[Action]:
        playing = not (self.won or self.gave_up)
        return [
            Action(_("Check"), "C", self.check, playing, icon="check"),
            Action(_("Restart"), "R", self.restart, discards=True, icon="restart"),
            Action(_("Give up"), "G", self.give_up, playing, discards=True),
        ]

    def _say(
        self, message: Callable[[], str], line: int | None = None, fault: int | None = None
    ) -> None:
        self._message, self.marked_line, self.fault = message, line, fault
        self._whereabouts = str

    def _point_out(
        self, message: Callable[[], str], line: int | None = None, fault: int | None = None
    ) -> None:
        """A check that finds a fault is a hint, unless it has just been given."""
        self.unsaved = self.unsaved.plus(Effort(hints=message() != self.message))
        self._say(message, line, fault)

    def _marks(self) -> list[Layer]:
        return [] if self.fault is None else board.fault(self.picture, self.fault)

    def restart(self) -> None:
        self.restore("")

    def check(self) -> None:
        raise NotImplementedError

    def give_up(self) -> None:
        raise NotImplementedError


class Decode(_PictureGame):
    controls = N_(
        "Tap or drag to paint, or use the arrow keys and Space. Tap a line to keep your place."
    )

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self.painting = blank(picture.rows, picture.cols)
        self.cursor: tuple[int, int] | None = None
        self._black = True
        self._say(lazy(DECODE_IN_BRIEF))

    def rules(self) -> str:
        return _(DECODE_RULES)

    def prepare(self) -> Job[None]:
        yield from super().prepare()
        self.given = self.lines

    def counter(self) -> str:
        count = self.painting.cells.count(1)
        return ngettext("{count:,} cell painted", "{count:,} cells painted", count).format(
            count=count
        )

    def touch(self, point: Point, first: bool) -> None:
        cell = board.cell_at(self.picture, point)
        if cell is None or self.won or self.gave_up:
            return
        if first:
            self._black = not self.painting.cells[cell]
        self.painting = edits.painted(self.painting, [cell], self._black)
        text = N_("{place} is now black.") if self._black else N_("{place} is now white.")
        self._say(lazy(DECODE_IN_BRIEF), self.marked_line)
        self._whereabouts = lazy(text, place=self.picture.label(cell))

    def step(self, heading: int) -> None:
        picture = self.picture
        across, down = OFFSETS[heading] if self.cursor else (0, 0)
        row, col = self.cursor or (picture.rows - 1, 0)
        self.cursor = (
            min(max(row + down, 0), picture.rows - 1),
            min(max(col + across, 0), picture.cols - 1),
        )
        cell = picture.cell_on_screen(*self.cursor)
        if not (self.won or self.gave_up):
            text = N_("{place} is black.") if self.painting.cells[cell] else N_("{place} is white.")
            self._whereabouts = lazy(text, place=picture.label(cell))

    def activate(self) -> None:
        if point := self.focus():
            self.touch(point, True)

    def focus(self) -> Point | None:
        return self.cursor and board.middle(self.picture, self.picture.cell_on_screen(*self.cursor))

    def check(self) -> None:
        painted = self.painting.cells
        missing = next((cell for cell in self.order if not painted[cell]), None)
        extra = next((cell for cell in self.painting.black() if not self.picture.cells[cell]), None)
        if not any(painted):
            text = N_("Nothing is painted yet. Start with the ringed cell, which line 1 names.")
            self._say(lazy(text), 0)
        elif missing is not None:
            line = 0 if missing == self.order[0] else self.order.index(self.parent[missing]) + 1
            text = N_("Line {line} names a cell that is not painted yet.")
            self._point_out(lazy(text, line=line + 1), line)
        elif extra is not None:
            text = N_("No line names {place}: it should be white.")
            self._point_out(lazy(text, place=self.picture.label(extra)), fault=extra)
        else:
            self.won = True
            self._say(lazy(N_("Solved! That is the picture.")))

    def give_up(self) -> None:
        self.painting, self.gave_up = self.picture, True
        self._say(lazy(N_("This is the picture.")))

    def save(self) -> str:
        return pack_bits(self.painting.cells).hex()

    def restore(self, saved: str) -> None:
        self.won = self.gave_up = False
        count = len(self.picture.cells)
        whole = re.fullmatch("[0-9a-f]*", saved) and len(saved) == (count + 7) // 8 * 2
        cells = unpack_bits(bytes.fromhex(saved), count) if whole else bytes(count)
        self.painting = replace(self.painting, cells=cells)
        self._say(lazy(DECODE_IN_BRIEF))
        if cells == self.picture.cells:
            self.check()

    def scene(self, view: BoardView) -> Scene:
        live = self._marks()
        if (first := self.picture.cells.find(1)) >= 0:
            live += board.start(self.picture, first)(view)
        if self.cursor:
            live += board.ring(self.picture, self.picture.cell_on_screen(*self.cursor))
        return Scene(stacked(board.draw(self.painting, view)), stacked(live))


class Encode(_PictureGame):
    controls = N_("x grows to the right and y upward.")

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self.restore("")

    def rules(self) -> str:
        return _(ENCODE_RULES)

    def _written(self) -> list[tuple[int, str]]:
        """Each line of the description, with the line of the text box that it stands on."""
        written: list[tuple[int, str]] = []
        for number, text in enumerate((self.typed or "").split("\n")):
            flat = plain(text)
            if not written and (start := re.match(r"\(?(\d+)[ ,]+(\d+)\)?", flat)):
                written.append((number, f"{start[1]} {start[2]}"))
                flat = flat[start.end() :]
            written += [
                (number, part) for part in re.findall(r"[^,.]*[,.]|[^,.]+", flat.replace(" ", ""))
            ]
        return written

    def counter(self) -> str:
        count = len(self._written())
        return ngettext("{count:,} line", "{count:,} lines", count).format(count=count)

    def write(self, text: str) -> None:
        self.typed, self.won = text, False
        self._say(lazy(ENCODE_IN_BRIEF))

    def check(self) -> None:
        written = self._written()
        for at, (number, text) in enumerate(written):
            if at >= len(self.lines):
                self._point_out(
                    lazy(N_("Line {line} comes after the end."), line=number + 1), number
                )
            elif not at and text != self.lines[0]:
                fault = N_("Line {line} should be the x and y of the lowest of the leftmost cells.")
                self._point_out(lazy(fault, line=number + 1), number)
            elif text != self.lines[at]:
                cell = self.order[at - 1]
                if text.rstrip(",.") == self.lines[at][:-1]:
                    fault = N_(
                        "Line {line}, for {place}, ends wrongly: only the last ends in a full stop, "
                        "and the others in a comma."
                    )
                else:
                    fault = N_("Line {line}, for {place}, is wrong.")
                self._point_out(
                    lazy(fault, line=number + 1, place=self.picture.label(cell)), number, cell
                )
            else:
                continue
            return
        self.won = len(written) == len(self.lines)
        unfinished = (
            N_("Right so far. Keep going.")
            if written
            else N_("Start with the x and y of the first cell.")
        )
        self._say(lazy(N_("Solved! That is the description.") if self.won else unfinished))

    def give_up(self) -> None:
        self.typed, self.gave_up = "\n".join(self.lines), True
        self._say(lazy(N_("This is the description.")))

    def save(self) -> str:
        return self.typed or ""

    def restore(self, saved: str) -> None:
        self.won = self.gave_up = False
        self.write(saved)
        if saved and [text for _, text in self._written()] == self.lines:
            self.check()

    def scene(self, view: BoardView) -> Scene:
        return Scene(stacked(board.draw(self.picture, view)), stacked(self._marks()))
