"""Keeps a game in sync with storage: progress, time, hints and the result."""

from collections.abc import Callable
from datetime import date
from time import monotonic

from turnabout.app.earlier import bring_back, push
from turnabout.app.scheduler import Scheduler
from turnabout.app.storage import results
from turnabout.app.storage.progress import Attempts, Effort, SavedGame, first_begun
from turnabout.app.storage.store import Store
from turnabout.core.kind import Kind
from turnabout.core.puzzle import Puzzle
from turnabout.play import dailies
from turnabout.play.game import Game

# A longer wait between two moves was not all spent thinking.
_LONGEST_THOUGHT_SECONDS = 600


class Attempt:
    """One game in progress, with its storage. The game must have been prepared."""

    def __init__(
        self,
        game: Game,
        kind: Kind[Puzzle],
        puzzle: Puzzle,
        mode: str,
        store: Store,
        jobs: Scheduler,
    ) -> None:
        self._game, self._kind, self._puzzle, self._mode = game, kind, puzzle, mode
        self._saved_game = SavedGame(store, kind, puzzle, mode)
        self._results, self._jobs = results.Results(store), jobs
        self.daily: date | None = None  # the date whose daily it is, found out after a win
        # A daily may be studied until after midnight before its first move.
        self._saved_game.note_opened(results.today())
        self._opened = first_begun(store, [self._saved_game.id])
        self._fresh = game.save()  # before any move
        self._stored = self._saved_game.read()  # as this tab last saw it
        self._unsaved_seconds = 0.0
        self._since: float | None = monotonic()  # None while the page is out of sight
        self.revert()
        self._saved_game.forget_oldest_others()
        if game.won:
            self._record_win()

    @property
    def effort(self) -> Effort:
        return self._stored.effort

    def revert(self) -> None:
        """Resets the game to its stored state."""
        _time, self._game.hints, self._game.answer_seen = self.effort
        self._game.restore(self._stored.current)

    @property
    def has_unsaved_moves(self) -> bool:
        saved = self._stored.current or self._fresh
        return not self._game.gave_up and self._game.save() != saved

    def follow_other_tabs(self) -> bool:
        """True if another tab has made a move."""
        before, self._stored = self._stored, self._saved_game.read()
        _time, self._game.hints, self._game.answer_seen = self.effort
        if moved := self._stored.current != before.current:
            self._take_time(counts=False)  # that tab has counted it
            self.revert()
        return moved

    def move(self, move: Callable[[], None], discards: bool = False) -> None:
        """If another tab has moved since, this only catches up, and drops the move."""
        if self.follow_other_tabs():
            return
        game, (current, earlier, effort, effort_before, _begun) = self._game, self._stored
        # A drag has made its moves already, and may have won by them.
        was_won = game.won and not self.has_unsaved_moves
        spent = self._take_time(counts=not (was_won or game.gave_up))
        if discards and was_won:
            # Playing again starts from nothing.
            effort, effort_before = Effort(), effort_before.plus(effort)
            game.hints, game.answer_seen = 0, False
        move()
        game.answer_seen |= game.gave_up
        # A look at the answer is not progress, so what was there before it stays saved.
        if not game.gave_up:
            earlier = push(current, earlier) if discards else earlier
            current = "" if (state := game.save()) == self._fresh else state
        effort = Effort(effort.milliseconds + spent, game.hints, game.answer_seen)
        self._store(Attempts(current, earlier, effort, effort_before))
        if game.won:
            self._record_win()

    def _store(self, attempts: Attempts) -> None:
        if attempts._replace(begun=self._stored.begun) != self._stored:
            self._stored = attempts._replace(begun=self._stored.begun or self._opened)
            self._saved_game.write(self._stored)

    def _record_win(self) -> None:
        def found(day: date | None) -> None:
            self.daily = day

        kind, puzzle = self._kind, self._puzzle
        self._results.record(kind, puzzle, self._mode, self._game.flawless, self._stored.begun)
        # If the page closes first, the gallery credits the win later.
        credit = dailies.credit_win(puzzle, self._results)
        self._jobs.start(f"daily {self._saved_game.id}", credit, found)

    @property
    def can_take_back(self) -> bool:
        return self._game.gave_up or bool(set(self._stored.earlier) - {self._stored.current})

    def take_back(self) -> None:
        if self.follow_other_tabs():
            return
        current, earlier, effort, effort_before, _begun = self._stored
        if not self._game.gave_up and earlier:
            current = current if self._game.begun else ""
            # The attempt that comes back may be the one that had the hints.
            self._store(Attempts(*bring_back(current, earlier), effort.plus(effort_before)))
        self.revert()

    def note_answer_seen(self) -> None:
        self.follow_other_tabs()
        self._game.answer_seen = True
        self._store(self._stored._replace(effort=self.effort._replace(answer_seen=True)))

    # The clock

    def _take_time(self, counts: bool) -> int:
        """The milliseconds spent in sight of the game since they were last taken."""
        self._count_time(running=self._since is not None)
        seconds, self._unsaved_seconds = self._unsaved_seconds, 0
        return round(1000 * seconds) if counts else 0

    def _count_time(self, running: bool) -> None:
        if self._since is not None:
            self._unsaved_seconds += min(monotonic() - self._since, _LONGEST_THOUGHT_SECONDS)
        self._since = monotonic() if running else None

    def set_in_sight(self, in_sight: bool) -> None:
        """The page may be closing, so the time of a game that has begun is saved."""
        self._count_time(running=in_sight)
        if not in_sight and self._stored.current and not self.follow_other_tabs():
            spent = self._take_time(counts=not (self._game.won or self._game.gave_up))
            self._store(self._stored._replace(effort=self.effort.plus(Effort(spent))))
