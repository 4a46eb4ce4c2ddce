"""One page of the lesson: its text, its figure, and what the student does there."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from turnabout.core.drawing import BoardView, Layer, Point, centre
from turnabout.core.messages import _, sentences
from turnabout.core.puzzle import Puzzle


class Slider(NamedTuple):
    label: str
    most: int


class Activity(ABC):
    """Its constant texts are marked with `N_`. In any text, `code` and *stress* are markup."""

    title = ""
    text: tuple[str, ...] = ()
    conclusion = ""
    slider: Slider | None = None
    steps = 0  # how many right answers finish it

    def __init__(self) -> None:
        self.progress = self.value = 0  # right answers so far, and where the slider is
        self.wrong = ""  # the latest answer, if it was wrong

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle:
        """Its size is the figure's."""

    @abstractmethod
    def layers(self, view: BoardView) -> list[Layer]: ...

    def exhibit(self) -> str:
        """HTML to go under the board, such as the queue."""
        return ""

    def targets(self) -> dict[str, Point]:
        """The answers that are given on the board."""
        return {}

    def cursor_start(self) -> Point:
        return centre(self.puzzle.rows // 2, self.puzzle.cols // 2)

    def choices(self) -> dict[str, str]:
        """The answers that are given by a button, with their labels."""
        return {}

    def right_answer(self) -> str:
        return ""

    def prompt(self) -> str:
        return ""

    def objection(self, answer: str) -> str:
        """Why it is wrong."""
        return ""

    @property
    def is_done(self) -> bool:
        return self.progress == self.steps

    def answer(self, answer: str) -> None:
        self.wrong = "" if answer == self.right_answer() else answer
        self.progress += not self.wrong

    def status(self) -> str:
        if self.wrong:
            return sentences(_("Not quite."), self.objection(self.wrong))
        return _(self.conclusion) if self.is_done else self.prompt()


class Quiz(Activity):
    """One question. Its options each have an objection, which for the right one is empty."""

    steps = 1
    question = ""
    options: ClassVar[dict[str, str]]

    def choices(self) -> dict[str, str]:
        return {} if self.is_done else {option: _(option) for option in self.options}

    def right_answer(self) -> str:
        return next(option for option, objection in self.options.items() if not objection)

    def prompt(self) -> str:
        return _(self.question)

    def objection(self, answer: str) -> str:
        return sentences(_(self.options[answer]), self.prompt())
