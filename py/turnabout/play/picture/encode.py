"""Encode: write a picture's description. The marks follow what is typed, and not the answer."""

from collections.abc import Callable

from turnabout.app.storage.progress import Effort
from turnabout.core.drawing import BoardView, Point, Scene
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _, lazy, ngettext
from turnabout.core.styles import stacked
from turnabout.core.text import flattened
from turnabout.picture import board, forms
from turnabout.picture.encoding import decode
from turnabout.picture.model import NEIGHBOURS, Picture, Place, label
from turnabout.picture.rules import ENCODE_IN_BRIEF, ENCODE_RULES
from turnabout.play.game import Action, Lines
from turnabout.play.picture import typed
from turnabout.play.picture.game import PictureGame
from turnabout.play.picture.scene import Marks, Sheet


class Encode(PictureGame):
    controls = N_("x grows to the right and y upward.")
    keys = (*NEIGHBOURS, ",", ".")
    typed: str

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self.typed, self._answer = "", list[str]()
        self._checked = ""  # the text whose fault was last pointed out
        self.restore("")

    def prepare(self) -> Job[None]:
        walk = yield from forms.whole(self.picture)
        self._answer = forms.description_lines(self.picture, walk)

    def rules(self) -> str:
        return _(ENCODE_RULES)

    def counter(self) -> str:
        count = len(self._lines)
        return self._with_queue(
            ngettext("{count:,} line", "{count:,} lines", count).format(count=count)
        )

    @property
    def _current(self) -> int:
        return typed.line_at(self._lines, self.selection[0])

    def lines(self) -> Lines:
        texts = [line.text for line in self._lines]
        # Each cell in the queue has a line to come.
        texts += [""] * (len(self._named) + 1 - len(texts))
        if not self.playing:
            return Lines(texts)
        current = self._current
        named = 1 + sum(map(len, typed.letters_of(self._lines[: current + 1])))
        queue = range(current, min(named, len(self._named)) + 1) if current else range(0)
        return Lines(texts, current if current < len(texts) else None, queue)

    def actions(self) -> list[Action]:
        playing = self.playing
        return [
            Action(
                _("Erase"), "Backspace", self._erase, playing and bool(self.typed), icon="eraser"
            ),
            Action(_("Check"), "C", self.check, playing, icon="check"),
            *super().actions(),
        ]

    # Writing

    def write(self, text: str) -> None:
        """The caret goes to the end of what has changed."""
        caret = typed.end_of_change(self.typed, text)
        self.typed, self._lines, self._named = text, typed.lines_of(text), list[Place]()
        if first := typed.first_cell(self._lines):
            self._named = [first, *decode(first, typed.letters_of(self._lines))]
        self.won = bool(text) and [line.text for line in self._lines] == self._answer
        self.selection = -1, -1
        self.select(caret, caret)

    def select(self, start: int, stop: int) -> None:
        if (start, stop) != self.selection and not self.gave_up:
            self.selection, self._marks = (start, stop), Marks()
            self._say(self._status())

    def _put(self, text: str, start: int, stop: int) -> None:
        self.write(self.typed[:start] + text + self.typed[stop:])
        self.select(start + len(text), start + len(text))

    def press(self, key: str) -> None:
        start, stop = self.selection
        if not self.playing:
            return
        if not self._named:
            self._say(lazy(N_("First tap the lowest of the leftmost cells, or type its x and y.")))
        elif key in NEIGHBOURS:
            self._put(key, start, stop)
        else:
            # It takes the place of the ending that a corrected line has already.
            stop += start == stop and flattened(self.typed[stop : stop + 1]) in (",", ".")
            self._put(key + "\n" * (key == "," and not self.typed[stop:].strip()), start, stop)
            self.select(len(self.typed), len(self.typed))

    def _erase(self) -> None:
        start, stop = self.selection
        if start == stop:
            start = max(0, len(self.typed[:start].rstrip()) - 1)
            if self._named and start < self._lines[0].stop:
                # The x and y go together, and only when nothing follows them.
                following = [(line.start, line.start + 1) for line in self._lines[1:2]]
                start, stop = following[0] if following else (0, len(self.typed))
        self._put("", start, stop)

    def touch(self, point: Point, first: bool, secondary: bool = False) -> None:
        """Writes the first line, while that is the current one or the only one."""
        place, is_due = self._place_at(point), not self._current or len(self._lines) == 1
        if place and first and is_due and self.playing:
            rest = self.typed[self._lines[0].stop :] if self._named else "\n" + self.typed
            self.write("{} {}".format(*place) + (rest or "\n"))
            self.select(len(self.typed), len(self.typed))

    def _status(self) -> Callable[[], str]:
        current = self._current
        if self.won:
            return lazy(N_("Solved! That is the description."))
        if not (current and self._named):
            return lazy(ENCODE_IN_BRIEF)
        if current > len(self._named):
            return lazy(
                N_("The queue is empty, but something is wrong. Check finds the first fault.")
            )
        text = N_(
            "Cell {number}, at {place}: write its black neighbours that have no number "
            "(R T L B), then a comma, or at the end a full stop."
        )
        return lazy(text, number=current, place=label(self._named[current - 1]))

    def check(self) -> None:
        lines, answer = self._lines, self._answer
        at = next((at for at, line in enumerate(lines) if [line.text] != answer[at : at + 1]), None)
        if not lines:
            self._say(lazy(N_("Start with the x and y of the first cell.")))
        elif at is None or (
            0 < at == len(lines) - 1 < len(answer) and answer[at].startswith(lines[at].text)
        ):
            self._say(lazy(N_("Right so far. Keep going.")))
        else:
            self._point_out(at)

    def _point_out(self, at: int) -> None:
        """Selects only the fault. That is a hint, unless it has just been given."""
        letters, ending, start, stop = self._lines[at]
        if at >= len(self._answer):
            text, stop = N_("Nothing may come after the full stop."), len(self.typed)
        elif not at:
            text = N_("The first line should be the x and y of the lowest of the leftmost cells.")
        elif letters != (right := self._answer[at][:-1]) and sorted(letters) == sorted(right):
            text = N_("The line for cell {number} is out of order: letters go R, T, L, B.")
        elif letters != right:
            text = N_("The line for cell {number} has the wrong letters.")
        else:
            start, stop = stop, stop + len(ending)
            text = N_(
                "The line for cell {number} ends wrongly: only the last ends in a full stop, "
                "and the others in a comma."
            )
        self.selection, self._marks = (start, stop), Marks(faults=self._named[at - 1 : at], line=at)
        self._say(lazy(text, number=at))
        self.unsaved = self.unsaved.plus(Effort(hints=self.typed != self._checked))
        self._checked = self.typed

    def give_up(self) -> None:
        self.write("\n".join(self._answer))
        self.won, self.gave_up = False, True
        self._say(lazy(N_("This is the description.")))

    def save(self) -> str:
        return self.typed

    def restore(self, saved: str) -> None:
        self.gave_up = False
        self.write(saved)

    def focus(self) -> Point | None:
        for place in filter(self.picture.holds, self._named[self._current - 1 : self._current]):
            return board.middle(self.picture, self.picture.cell_at(place))
        return None

    def scene(self, view: BoardView) -> Scene:
        still, sheet = stacked(board.draw(self.picture, view)), Sheet(self.picture, view)
        if not self.playing:
            return Scene(still, [])
        # A white cell that is named must not look like part of the picture.
        whites = {
            place: at for at, place in enumerate(self._named, 1) if not self.picture.is_black(place)
        }
        marks = sheet.marks(self._marks._replace(supposed=whites))
        return Scene(still, stacked(sheet.search(self._named, self.lines()) + marks))
