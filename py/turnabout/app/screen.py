"""What is on screen, as one value. Commands replace it; rendering only reads it."""

from enum import Enum, auto
from typing import NamedTuple

from turnabout.app.documents import Document
from turnabout.core.drawing import Proposal
from turnabout.core.lesson import Page
from turnabout.core.links import EDIT
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import Member


class Panel(Enum):
    """A panel that covers the mode's own. The values are stored."""

    NEW = "new"
    JUDGE = "judge"
    PROGRAM = "program"


class Dialog(Enum):
    SHARE = auto()
    LIBRARY = auto()
    IMAGE = auto()
    HELP = auto()
    GALLERY = auto()
    SPOILER = auto()
    SET = auto()
    PRINT = auto()
    RECORD = auto()


class Flyout(Enum):
    """Controls that fold away behind a button where there is no room. The values are ids."""

    MENU = "more"
    OPTIONS = "options"


class Origin(Enum):
    """Where a preview came from."""

    LINK = auto()
    EXAMPLE = auto()
    BLANK = auto()
    GENERATOR = auto()
    DAILY = auto()  # it was opened as today's maze
    SET = auto()
    JUDGE_TEXT = auto()
    DELETED = auto()  # a document that another tab has deleted


class Preview:
    """A puzzle on the board that is not the user's. Its first edit makes a document."""

    def __init__(
        self,
        puzzle: Puzzle,
        origin: Origin,
        behind: "Screen | None" = None,
        member: Member | None = None,
    ) -> None:
        self.puzzle, self.origin = puzzle, origin
        self.member = member  # its position in a set, if it was opened from one
        self.behind = behind  # what closing it shows again


Subject = Document | Preview


class Screen(NamedTuple):
    subject: Subject
    mode: str = EDIT  # as in links
    panel: Panel | None = None
    lesson: Page | None = None  # covers the board and the panel, and leaves the subject as it is
    dialog: Dialog | None = None
    # Lies over the subject until anything else changes. The address never holds it.
    proposal: Proposal[Puzzle] | None = None
    can_apply: bool = False  # whether the proposal is an edit on offer
    visit: int = 0  # rises with each puzzle that Back should lead away from
    flyout: Flyout | None = None
