"""What Decode and Encode share."""

from collections.abc import Callable

from turnabout.core.drawing import Point
from turnabout.core.messages import _
from turnabout.picture import board
from turnabout.picture.model import Picture, Place
from turnabout.play.game import Action, Game
from turnabout.play.picture.scene import Marks


class PictureGame(Game):
    """Its lines are numbered as their cells are, from 1. Line 0 is the first cell's x and y."""

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.picture = picture
        self._marks = Marks()

    @property
    def in_trouble(self) -> bool:
        return bool(self._marks.faults) and not self._marks.supposed

    @property
    def playing(self) -> bool:
        return not (self.won or self.gave_up)

    def actions(self) -> list[Action]:
        # R is one of the letters.
        return [
            Action(_("Restart"), "N", lambda: self.restore(""), discards=True, icon="restart"),
            Action(_("Give up"), "G", self.give_up, self.playing, discards=True),
        ]

    def give_up(self) -> None:
        raise NotImplementedError

    def _say(self, message: Callable[[], str]) -> None:
        self._message, self._whereabouts = message, str

    def _place_at(self, point: Point) -> Place | None:
        cell = board.cell_at(self.picture, point)
        return None if cell is None else self.picture.place(cell)

    def _with_queue(self, count: str) -> str:
        lines = self.lines()
        if not (lines and (queue := lines.queue)):
            return count
        numbers = f"{queue[0]}–{queue[-1]}" if queue[1:] else str(queue[0])
        # Translators: as in "12 of 45 cells · queue: 7–12".
        return _("{count} · queue: {numbers}").format(count=count, numbers=numbers)
