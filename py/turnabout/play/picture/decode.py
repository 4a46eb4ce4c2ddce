"""Decode: paint the picture of a description, which may be smudged."""

from collections.abc import Callable
from functools import partial

from turnabout.app.storage.progress import Effort
from turnabout.core.drawing import BoardView, Point, Scene
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import OFFSETS
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _, lazy, one_of, sentences
from turnabout.core.styles import stacked
from turnabout.kinds import KINDS
from turnabout.picture import board, forms
from turnabout.picture.model import NEIGHBOURS, Picture, Place, label
from turnabout.picture.rules import DECODE_IN_BRIEF, DECODE_RULES, SMUDGED_RULES
from turnabout.picture.smudged.decoding import HIDDEN, Clues, clues_of, neighbours
from turnabout.picture.smudged.solve import solve
from turnabout.play.game import Action, Lines
from turnabout.play.picture.game import PictureGame
from turnabout.play.picture.hints import Hint, next_hint, whites_beside, why_white
from turnabout.play.picture.painting import Painting
from turnabout.play.picture.scene import Marks, Sheet


class Decode(PictureGame):
    controls = N_("Tap to paint, or type R, T, L or B. The right mouse button marks a cell white.")
    keys = tuple(NEIGHBOURS)

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        # Until it is prepared, only the first cell is known.
        first = picture.place(max(0, picture.cells.find(1)))
        self.painting = Painting(Clues(first, [""], picture.rows, picture.cols))
        self._written: list[str] = []
        self._answer: list[str] = []  # each cell's letters
        self._cursor: Place | None = None
        self._marks_white = False
        self._stroke: Callable[[Place], None] | None = None
        self._hint: Hint | None = None
        self._say(lazy(DECODE_IN_BRIEF))

    def prepare(self) -> Job[None]:
        self._answer = (yield from forms.whole(self.picture)).letters
        clues = yield from clues_of(self.picture)
        if self.picture.hidden and (yield from solve(clues)).queues[1:]:
            raise PuzzleError(_("Its description has several pictures."))
        self.painting, self._written = Painting(clues), clues.written()

    def rules(self) -> str:
        mistakes = _("A wrong cell is a mistake, unless it follows from an earlier one.")
        return sentences(_(DECODE_RULES), _(SMUDGED_RULES) if self.picture.hidden else "", mistakes)

    def counter(self) -> str:
        shown = self.picture if self.gave_up else self.painting.picture
        # Translators: how many cells are painted.
        count = _("{painted:,} of {count:,} cells")
        return self._with_queue(
            count.format(painted=shown.cells.count(1), count=self.picture.cells.count(1))
        )

    def mistakes(self) -> int:
        return self.effort.undone

    def lines(self) -> Lines | None:
        decoding = self.painting.decoding
        if not self.playing:
            return Lines(self._written)
        if not self.painting.is_started:
            return Lines(self._written, 0)
        # Finished lines have their letters filled in.
        filled = [
            way + text[-1] for way, text in zip(decoding.filled, self._written[1:], strict=False)
        ]
        texts = [*self._written[:1], *filled, *self._written[decoding.line + 1 :]]
        queue = range(decoding.line + 1, len(decoding.queue) + 1)
        return Lines(texts, queue.start if queue else None, queue, self._marks.line)

    def actions(self) -> list[Action]:
        playing, can_go_back = self.playing, self.playing and bool(self.painting.choices)
        back = Action(_("Step back"), "Backspace", self.step_back, can_go_back, icon="step-back")
        # Translators: a tool that marks cells as white.
        white = Action(_("White"), "W", self._switch_tool, playing, icon="white")
        return [
            *[back] * bool(self.picture.hidden),
            Action(_("Hint"), "H", self.hint, playing, icon="hint"),
            white._replace(pressed=self._marks_white),
            *super().actions(),
        ]

    # Moves

    def _switch_tool(self) -> None:
        self._marks_white = not self._marks_white

    def touch(self, point: Point, first: bool, secondary: bool = False) -> None:
        place = self._place_at(point)
        if first:
            self._cursor, self._stroke = None, None
        if place and self.playing:
            self._touch(place, first, secondary or self._marks_white)

    def _touch(self, place: Place, first: bool, marks_white: bool) -> None:
        """A drag does to each cell what it did to its first."""
        painting = self.painting
        if first and marks_white:
            self._stroke = partial(self._mark, place not in painting.marks)
        elif first:
            self._stroke = self._erase if painting.is_black(place) else self._paint
        if self._stroke:
            self._stroke(place)

    def _mark(self, white: bool, place: Place) -> None:
        self.painting.mark(place, white)
        self._whereabouts = self._state_of(place)

    def _erase(self, place: Place) -> None:
        if self.painting.is_black(place):
            self.painting.paint([place], black=False)
            self._moved(place)

    def _paint(self, place: Place) -> None:
        if self.painting.is_black(place):
            return
        painting, is_white = self.painting, not self.picture.is_black(place)
        # What follows from a wrong choice is no further mistake.
        is_mistake = is_white and not painting.wrong_choice(self._answer)
        objection = self._objection(place)
        # A lesson asks for its wrong choice.
        self.unsaved = self.unsaved.plus(
            Effort(undone=is_mistake and bool(objection or not self.lesson))
        )
        if objection:
            self._stroke = None
            self._point_out(objection, Marks(faults=[place]))
            return
        painting.paint([place])
        self._moved(place)
        if place in painting.ahead():
            text = N_("No line so far names {place}, so it is grey. Tap it again to erase it.")
            self._say(lazy(text, place=label(place)))

    def _objection(self, place: Place) -> Callable[[], str] | None:
        """Why the lines so far do not let this cell be black."""
        painting, decoding = self.painting, self.painting.decoding
        if place < decoding.clues.first or place in decoding.settled_by:
            return why_white(decoding, place, label(place))
        if decoding.is_complete or not painting.is_started or place not in decoding.free().values():
            return None
        # The cell may be right, and an earlier choice wrong.
        if painting.is_dead_end:
            return self._status()
        if painting.open_ways(including=(letters := painting.painted_letters(also=place))):
            return None
        text = N_("Line {number} says {shown}, which cannot name {letters}.")
        if any(set(letters) <= set(way) for way in decoding.ways()):
            text = N_("Line {number} has been tried with {letters}, and that failed.")
        shown = decoding.clues.lines[decoding.line]
        return lazy(text, number=decoding.line + 1, shown=shown, letters=letters)

    def press(self, key: str) -> None:
        decoding = self.painting.decoding
        if self.playing and not self.painting.is_started:
            self._paint(decoding.clues.first)
        if self.playing and not decoding.is_complete:
            place = neighbours(decoding.queue[decoding.line])[key]
            if self.picture.holds(place):
                self._paint(place)
            else:
                self._point_out(why_white(decoding, place, key), Marks())

    def step(self, heading: int) -> None:
        across, down = OFFSETS[heading] if self._cursor else (0, 0)
        x, y = self._cursor or self._current
        x, y = min(max(x + across, 1), self.picture.cols), min(max(y - down, 1), self.picture.rows)
        self._cursor = x, y
        if self.playing:
            self._whereabouts = self._state_of(self._cursor)

    def activate(self) -> None:
        self._cursor = self._cursor or self._current
        if self.playing:
            self._touch(self._cursor, True, self._marks_white)

    def step_back(self) -> None:
        """To the last choice that has another way left."""
        line, has_failed = self.painting.choices[-1][0], self.painting.is_dead_end
        self.painting.go_back(line, has_failed)
        self._moved()
        if not has_failed:
            text = N_(
                "You are back at the fork on line {number}. Undo brings back what you had painted."
            )
            self._say(lazy(text, number=line + 1))

    def hint(self) -> None:
        """Follows the last hint if it still shows, so that hints alone finish a picture."""
        if self._hint:
            self._hint.follow()
            self._moved()
        if self.playing:
            hint = next_hint(self.painting, self.picture, self._answer)
            self._point_out(hint.words, hint.marks)
            self._hint, self.unsaved = hint, self.unsaved.plus(Effort(hints=1))

    def give_up(self) -> None:
        self.gave_up = True
        self._point_out(lazy(N_("This is the picture.")), Marks())

    def save(self) -> str:
        return self.painting.save()

    def restore(self, saved: str) -> None:
        self.gave_up, self._stroke = False, None
        self._marks_white &= bool(saved)
        self.painting = Painting(self.painting.decoding.clues, saved)
        self._moved()

    # Words

    def _point_out(self, message: Callable[[], str], marks: Marks) -> None:
        self._hint, self._marks = None, marks
        self._say(message)

    def _moved(self, place: Place | None = None) -> None:
        painting = self.painting
        self.won = painting.is_done
        is_stuck = painting.is_started and painting.is_dead_end
        stuck = (
            Marks(whites=whites_beside(painting.decoding), faults=[self._current])
            if is_stuck
            else None
        )
        self._point_out(self._status(), stuck or Marks())
        if place:
            self._whereabouts = self._state_of(place)

    def _status(self) -> Callable[[], str]:
        painting, decoding = self.painting, self.painting.decoding
        number = decoding.line + painting.is_started
        if painting.is_done and self.picture.name:
            return lambda: _("Solved! The picture is: {name}").format(name=KINDS.name(self.picture))
        if painting.is_done:
            return lazy(N_("Solved! That is the picture."))
        if decoding.is_complete:
            text = N_("No line names {place}: it should be white.")
            return lazy(text, place=label(painting.unnamed()[0]))
        if painting.is_dead_end and painting.choices:
            text = N_("Line {number} cannot be filled in. Step back to your choice at line {fork}.")
            return lazy(text, number=number, fork=painting.choices[-1][0] + 1)
        if painting.is_started and not painting.open_ways(including=painting.painted_letters()):
            text = N_(
                "Line {number} cannot name all that is painted beside its cell. Tap a cell to erase it."
            )
            return lazy(text, number=number)
        if failed := [way for way in decoding.ways() if way not in painting.open_ways()]:
            return partial(_failed_ways, number, failed)
        if number < len(self.lesson) and self.lesson[number]:
            return lazy(self.lesson[number])
        if not number:
            return lazy(DECODE_IN_BRIEF)
        text = N_(
            "Line {number} says {shown}. Paint what it names beside cell {number} (R is right, "
            "T top, L left, B bottom)."
        )
        if HIDDEN in (shown := decoding.clues.lines[decoding.line]):
            text = N_(
                "Line {number} says {shown}: paint a neighbour of cell {number} for each. "
                "Blank cells beside a finished, black one are white."
            )
        return lazy(text, number=number, shown=shown)

    def _state_of(self, place: Place) -> Callable[[], str]:
        text = (
            N_("{place} is marked white.")
            if place in self.painting.marks
            else N_("{place} is blank.")
        )
        if self.painting.is_black(place):
            text = N_("{place} is painted.")
        return lazy(text, place=label(place))

    # Drawing

    @property
    def _current(self) -> Place:
        decoding = self.painting.decoding
        return decoding.queue[min(decoding.line, len(decoding.queue) - 1)]

    def focus(self) -> Point | None:
        return board.middle(self.picture, self.picture.cell_at(self._cursor or self._current))

    def scene(self, view: BoardView) -> Scene:
        if not self.playing:
            return Scene(stacked(board.draw(self.picture, view)), [])
        painting, sheet = self.painting, Sheet(self.picture, view, self._written)
        decoding, live = painting.decoding, sheet.marks(self._marks)
        ahead = painting.ahead()
        live += sheet.dots("white-mark", painting.marks) + sheet.squares("unnamed", ahead)
        live += sheet.squares("stray", set(painting.unnamed()).difference(ahead))
        if painting.is_started and (lines := self.lines()):
            live += sheet.search(decoding.queue, lines)
            live += sheet.squares(
                "chosen", (at for _line, way in painting.choices for at in way), 10
            )
            live += sheet.crosses("ruled-out", self._ruled_out())
            live += sheet.before(decoding.clues.first) * bool(self.picture.hidden)
        elif 1 in self.picture.cells:
            live += board.start(self.picture, self.picture.cell_at(self._current))(view)
        for style in ("cursor-rim", "cursor") if self._cursor else ():
            live += sheet.squares(style, [self._cursor or self._current])
        return Scene(stacked(board.draw(painting.picture, view)), stacked(live))

    def _ruled_out(self) -> list[Place]:
        """The cells that only failed ways name."""
        decoding = self.painting.decoding
        failed = set("".join(decoding.ways())) - set("".join(self.painting.open_ways()))
        return [decoding.free()[letter] for letter in sorted(failed)]


def _failed_ways(number: int, failed: list[str]) -> str:
    text = _("Line {number} cannot be {ways}, which failed. Fill it in another way.")
    return text.format(number=number, ways=one_of(failed))
