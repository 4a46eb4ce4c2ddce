"""Decode: paint the picture of a description, which may be smudged."""

from collections.abc import Callable
from functools import partial

from turnabout.app.storage.progress import Effort
from turnabout.core.drawing import BoardView, Point, Scene
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import OFFSETS
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _, lazy, sentences
from turnabout.core.styles import stacked
from turnabout.kinds import KINDS
from turnabout.picture import board, forms
from turnabout.picture.model import NEIGHBOURS, Picture, Place, label
from turnabout.picture.rules import DECODE_IN_BRIEF, DECODE_RULES, SMUDGED_RULES
from turnabout.picture.smudged.decoding import Clues, clues_of, neighbours
from turnabout.picture.smudged.solve import solve
from turnabout.play.game import Action, Lines
from turnabout.play.picture import status
from turnabout.play.picture.game import PictureGame
from turnabout.play.picture.hints import Hint, next_hint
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
        walk = yield from forms.whole(self.picture)
        self._answer, clues = walk.letters, clues_of(self.picture, walk)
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

    def lines(self) -> Lines:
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
        # Short of a dead end, what it takes away may be right.
        back = back._replace(discards=not self.painting.is_dead_end)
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
        self._whereabouts = status.state_of(self.painting, place)

    def _erase(self, place: Place) -> None:
        if self.painting.is_black(place):
            self.painting.paint([place], black=False)
            self._moved(place)

    def _paint(self, place: Place) -> None:
        painting = self.painting
        if painting.is_black(place):
            return
        objection = status.objection(painting, place)
        # What follows from a wrong choice is no further mistake, and a lesson asks for its own.
        is_excused = painting.wrong_choice(self._answer) or (self.lesson and not objection)
        self.unsaved = self.unsaved.plus(
            Effort(undone=not (is_excused or self.picture.is_black(place)))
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

    def press(self, key: str) -> None:
        decoding = self.painting.decoding
        if self.playing and not self.painting.is_started:
            self._paint(decoding.clues.first)
        if self.playing and not decoding.is_complete:
            place = neighbours(decoding.queue[decoding.line])[key]
            if self.picture.holds(place):
                self._paint(place)
            else:
                self._point_out(status.why_white(decoding, place, key), Marks())

    def step(self, heading: int) -> None:
        across, down = OFFSETS[heading] if self._cursor else (0, 0)
        x, y = self._cursor or self._current
        x, y = min(max(x + across, 1), self.picture.cols), min(max(y - down, 1), self.picture.rows)
        self._cursor = x, y
        if self.playing:
            self._whereabouts = status.state_of(self.painting, self._cursor)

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
        message = self._solved if self.won else status.status(painting, self.lesson)
        marks = Marks()
        if painting.is_started and painting.is_dead_end:
            marks = Marks(whites=painting.decoding.whites(), faults=[self._current])
        self._point_out(message, marks)
        if place:
            self._whereabouts = status.state_of(self.painting, place)

    def _solved(self) -> str:
        if name := KINDS.name(self.picture):
            return _("Solved! The picture is: {name}").format(name=name)
        return _("Solved! That is the picture.")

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
        if painting.is_started:
            live += sheet.search(decoding.queue, self.lines())
            live += sheet.squares(
                "chosen", (at for _line, way in painting.choices for at in way), 10
            )
            live += sheet.crosses("ruled-out", painting.ruled_out())
            live += sheet.before(decoding.clues.first) * bool(self.picture.hidden)
        elif 1 in self.picture.cells:
            live += board.start(self.picture, self.picture.cell_at(self._current))(view)
        for style in ("cursor-rim", "cursor") if self._cursor else ():
            live += sheet.squares(style, [self._cursor or self._current])
        return Scene(stacked(board.draw(painting.picture, view)), stacked(live))
