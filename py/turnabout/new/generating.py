"""Runs a generator: it shows the best so far, can be stopped, and changes nothing if refused."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Origin, Panel, Preview
from turnabout.app.typed_numbers import whole_number
from turnabout.app.workspace import Workspace
from turnabout.core import limits
from turnabout.core.drawing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job, Progress
from turnabout.core.links import EDIT, PLAY
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, renamed
from turnabout.core.seeded_random import any_seed
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import LINKS, PICTURE
from turnabout.kinds.generators import Request, generate, request_like
from turnabout.maze.generate.levels import LEVELS
from turnabout.maze.generate.mazes import NO_LEFT_TURN
from turnabout.maze.model import Maze, Rule

_JOB = "generate"
_NAME_ROOM = 20

Form = Mapping[str, str]  # as typed, by the names of a request's fields


class Generated(NamedTuple):
    """A generated puzzle, with what it came from."""

    puzzle: Puzzle
    request: Request
    stopped: bool = False  # so the request does not give it again


class _Refusal(NamedTuple):
    message: str
    applies: Callable[[], bool]


class Generating:
    def __init__(self, workspace: Workspace, jobs: Scheduler) -> None:
        self._workspace, self._jobs = workspace, jobs
        self._made: Generated | None = None
        self._refusal: _Refusal | None = None
        self._keep_best: Callable[[Puzzle], None] = lambda best: None

    @property
    def progress(self) -> float | None:
        """None unless it is running."""
        return self._jobs.fraction(_JOB)

    @property
    def made(self) -> Generated | None:
        """The generated puzzle, while it is the one on the board."""
        return self._made if self._made and self._made.puzzle == self._workspace.puzzle else None

    @property
    def refusal(self) -> str:
        """The error, while the board and the form are the ones that were refused."""
        return self._refusal.message if self._refusal and self._refusal.applies() else ""

    def form_changed(self) -> None:
        self._refusal = None

    # From the form

    def blank(self, form: Form) -> None:
        self._try(lambda: self._workspace.open(Preview(self._blank(form), Origin.BLANK)))

    def _blank(self, form: Form) -> Puzzle:
        board = self._workspace.kind.blank(*_size(form))
        has_rule = isinstance(board, Maze) and form.get("style") == NO_LEFT_TURN
        return replace(board, rule=Rule.NO_LEFT_TURN) if has_rule else board

    def generate(self, form: Form) -> None:
        self._try(lambda: self._generate(self._request(form, *_size(form)), EDIT, Panel.NEW))

    def generate_to_play(self, form: Form) -> None:
        kind = self._workspace.kind
        # Encode would show the picture whose letters are to be hidden.
        game = PLAY if kind is PICTURE and form.get("smudged") else self._workspace.game_of(kind)
        self._try(lambda: self._generate(self._request(form, *_size(form)), game))

    def generate_many(self, form: Form, take: Callable[[list[Job[Puzzle]]], None]) -> None:
        """Hands over a job for each. The form also has "count", and "rising" unless that is empty."""

        def start() -> None:
            count = whole_number(form["count"], _("The number"))
            first = self._request(form, *_size(form))
            limits.check_set_count(count)
            # Its first step refuses a bad size, which is then shown beside the form.
            next(generate(first), None)
            self._check_room(first, count)
            take([generate(one) for one in _series(first, count, bool(form["rising"]))])

        self.cancel()
        self._try(start)

    def _check_room(self, request: Request, count: int) -> None:
        """A board's size decides its bytes, so a set that will not fit is known at once."""
        blank = self._workspace.kind.blank(request.rows, request.cols)
        LINKS.check_set(PuzzleSet("", (renamed(blank, "x" * _NAME_ROOM),) * count))

    def _request(self, form: Form, rows: int, cols: int) -> Request:
        seed = whole_number(form["seed"], _("Seed")) if form["seed"] else any_seed()
        request = Request(self._workspace.kind.id, rows, cols, seed)
        if request.kind == Maze.kind:
            return request._replace(level=form["level"], style=form["style"])
        fill = whole_number(form["fill"], _("Fill, per cent"))
        return request._replace(fill=fill, smudged=form.get("smudged", ""))

    def _try(self, action: Callable[[], None]) -> None:
        self._refusal = None
        try:
            action()
        except PuzzleError as error:
            self._refuse(error)

    # Without the form

    def another(self) -> None:
        """A puzzle of the size and level of the one on the board."""
        workspace, made, mode = self._workspace, self.made, self._workspace.screen.mode
        if made:
            self._generate(made.request._replace(seed=made.request.seed + 1), mode)
        else:
            self._jobs.start(
                _JOB,
                request_like(workspace.puzzle),
                lambda request: self._generate(request._replace(seed=any_seed()), mode),
                wanted=workspace.unchanged(),
            )

    # The job

    def _generate(self, request: Request, mode: str, panel: Panel | None = None) -> None:
        """On the way to a game nothing is shown, so nothing is given away.

        If the user turns to anything else meanwhile, the job is dropped.
        """

        def done(puzzle: Puzzle, stopped: bool = False) -> None:
            self._made = Generated(puzzle, request, stopped)
            self._workspace.preview(puzzle, Origin.GENERATOR, mode, panel)

        def show(best: Puzzle) -> None:
            self._workspace.propose(Proposal(best, _("The best so far.")))

        self._workspace.dismiss()
        self._refusal, self._keep_best = None, lambda best: done(best, stopped=True)
        wanted, improved = self._workspace.unchanged(), show if mode == EDIT else None
        self._jobs.start(_JOB, generate(request), done, self._refuse, wanted, improved)

    def cancel(self) -> None:
        self._jobs.cancel(_JOB)

    def stop(self) -> None:
        best = self._jobs.progress.get(_JOB, Progress(0)).best
        self.cancel()
        if best:
            self._keep_best(best)
        else:
            self._refuse(PuzzleError(_("Stopped before there was anything to keep.")))

    def _refuse(self, error: PuzzleError) -> None:
        self.cancel()
        self._workspace.dismiss()
        self._refusal = _Refusal(str(error), self._workspace.unchanged())


def _series(first: Request, count: int, rising: bool) -> Iterator[Request]:
    """Seeds count up. Rising levels take equal shares, from the lowest."""
    for at in range(count):
        level = [*LEVELS][at * len(LEVELS) // count] if rising else first.level
        yield first._replace(seed=first.seed + at, level=level)


def _size(form: Form) -> tuple[int, int]:
    return whole_number(form["rows"], _("The size")), whole_number(form["cols"], _("The size"))
