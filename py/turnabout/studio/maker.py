"""Generating in the page: shows the best so far, and can be stopped."""

from collections.abc import Callable
from datetime import date

from turnabout.core.editing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Progress
from turnabout.core.kind import Kind, Puzzle, Recipe
from turnabout.studio import gallery
from turnabout.studio.app import Studio
from turnabout.studio.kinds import MAZE
from turnabout.studio.library import renamed
from turnabout.studio.links import EDIT, PLAY

_JOB = "generate"


def daily_recipe(day: date) -> Recipe:
    return Recipe(6, 6, day.year * 10_000 + day.month * 100 + day.day, "hard")


class Maker:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self.error = ""
        self.made: Puzzle | None = None
        self._recipe = Recipe(0, 0, 0)
        self._deliver: Callable[[Puzzle], None] = studio.keep
        self._over: tuple[Puzzle, str] | None = None  # the puzzle and the mode at the start
        self._previewing = False

    @property
    def running(self) -> bool:
        return self._studio.jobs.running(_JOB)

    @property
    def progress(self) -> Progress:
        return self._studio.jobs.progress.get(_JOB, Progress(0))

    def start(self, recipe: Recipe) -> None:
        """A filled layout is an edit; anything else is a new puzzle in the library."""
        studio = self._studio
        studio.set_mode(EDIT)
        self._begin(
            studio.kind, recipe, studio.keep if recipe.layout is None else studio.history.edit
        )
        self._previewing = True

    def start_to_play(self, recipe: Recipe, then: Callable[[], None]) -> None:
        """Nothing is shown on the way, so nothing is given away."""
        self._begin(self._studio.kind, recipe, lambda puzzle: self._play(puzzle, then))

    def daily(self, day: date, then: Callable[[], None]) -> None:
        name = f"Daily maze, {day.isoformat()}"
        self._begin(MAZE, daily_recipe(day), lambda puzzle: self._play(renamed(puzzle, name), then))

    def _play(self, puzzle: Puzzle, then: Callable[[], None]) -> None:
        self._studio.open(puzzle, PLAY)
        then()

    def next_puzzle(self) -> None:
        """After a generated puzzle comes the next seed; after any other, the gallery's next."""
        studio, mode = self._studio, self._studio.mode
        if self.made == studio.puzzle and self._recipe.layout is None:
            recipe = self._recipe._replace(seed=self._recipe.seed + 1)
            self._begin(studio.kind, recipe, lambda puzzle: studio.open(puzzle, mode))
        else:
            following = gallery.after(studio.puzzle)
            studio.open(following, mode if following.kind == studio.puzzle.kind else PLAY)

    def _begin(self, kind: Kind, recipe: Recipe, deliver: Callable[[Puzzle], None]) -> None:
        self._recipe, self._deliver, self._over = recipe, deliver, self._here()
        self.error, self.made, self._previewing = "", None, False
        self._studio.jobs.start(_JOB, kind.generate(recipe), self._take, self._fail)

    def _here(self) -> tuple[Puzzle, str]:
        return self._studio.puzzle, self._studio.mode

    def sync(self) -> None:
        """Show the best so far."""
        editor, best = self._studio.editor, self.progress.best
        if self._here() != self._over:
            self.abandon()
        elif best and self._previewing and editor.puzzle is not best and not editor.stroking:
            editor.show(Proposal(best, "The best so far."))

    def stop(self) -> None:
        best = self.progress.best
        self.abandon()
        if best:
            self._take(best)

    def abandon(self) -> None:
        self._studio.jobs.cancel(_JOB)

    def _fail(self, error: PuzzleError) -> None:
        self.error = str(error)

    def _take(self, puzzle: Puzzle) -> None:
        # If the user has turned to something else meanwhile, it is not taken from under them.
        if self._here() == self._over:
            self._studio.editor.dismiss()
            self.made = puzzle
            self._deliver(puzzle)
