"""Keeps a game in sync with storage: progress, time, hints and the result."""

from collections.abc import Callable
from datetime import date
from time import monotonic

from turnabout.app.earlier import bring_back, push
from turnabout.app.history import History
from turnabout.app.scheduler import Scheduler
from turnabout.app.storage import progress, results
from turnabout.app.storage.progress import Attempts, Effort, SavedGame, first_begun
from turnabout.app.storage.store import now
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS
from turnabout.play.game import Game
from turnabout.play.wins import Wins

# A longer wait between two moves was not all spent thinking.
LONGEST_THOUGHT_SECONDS = 600


class Attempt:
    """One game in progress, with its storage. The game must have been prepared."""

    def __init__(self, game: Game, puzzle: Puzzle, mode: str, wins: Wins, jobs: Scheduler) -> None:
        self._game, self._puzzle, self._mode = game, puzzle, mode
        self._saved_game = SavedGame(wins.store, KINDS.of(puzzle), puzzle, mode)
        self._wins, self._jobs = wins, jobs
        self.daily: date | None = None  # the date whose daily it is, found out after a win
        self._opened = first_begun(wins.store, [self._saved_game.id])
        self._fresh = game.save()  # before any move
        self._stored = self._saved_game.read()  # as this tab last saw it
        self._unsaved_seconds = 0.0
        self._since: float | None = None  # None until the page is in sight
        self.revert()
        self._history = History(self._stored.current)
        self._saved_game.forget_oldest_others()
        self._record_stored_win()

    @property
    def effort(self) -> Effort:
        return self._stored.effort

    def revert(self) -> None:
        """Resets the game to its stored state."""
        self._game.restore(self._stored.current)
        self._game.effort, self._game.unsaved = self.effort, Effort()

    @property
    def is_begun(self) -> bool:
        return bool(self._stored.current)

    @property
    def has_unsaved_moves(self) -> bool:
        saved = self._stored.current or self._fresh
        return not self._game.gave_up and (self._game.save() != saved or any(self._game.unsaved))

    def follow_other_tabs(self) -> bool:
        """True if another tab has made a move."""
        before, self._stored = self._stored, self._saved_game.read()
        self._game.effort = self.effort
        if moved := self._stored.current != before.current:
            self._take_time(counts=False)  # that tab has counted it
            self.revert()
            self._history = History(self._stored.current)
            self._record_stored_win()
        return moved

    def move(self, move: Callable[[], None], discards: bool = False) -> None:
        """If another tab has moved since, this only catches up, and drops the move."""
        if self.follow_other_tabs():
            return
        game, (current, earlier, effort, effort_before, *_days) = self._game, self._stored
        # A drag has made its moves already, and may have won by them.
        was_won = game.won and not self.has_unsaved_moves
        spent = self._take_time(counts=not (was_won or game.gave_up))
        if discards and was_won:
            # Playing again starts from nothing.
            effort, effort_before = Effort(), effort_before.plus(effort)
        move()
        effort = effort.plus(game.unsaved).plus(Effort(spent, answer_seen=game.gave_up))
        game.unsaved = Effort()
        # A look at the answer is not progress, so what was there before it stays saved.
        if not game.gave_up:
            earlier = push(current, earlier) if discards else earlier
            current = "" if (state := game.save()) == self._fresh else state
        attempts = Attempts(current, earlier, effort, effort_before)
        # Undo never leads back to a win, which would be judged anew.
        if was_won:
            self._history = History(current)
        elif current != self._history.current:
            self._history.push(current)
        if game.gave_up:
            self._wins.spoilers.note_shown([self._puzzle])
        if game.won and not was_won:
            self._store(self._wins.judged(self._puzzle, self._mode, attempts))
            self._record_win()
        else:
            self._store(attempts)

    def _store(self, attempts: Attempts) -> None:
        if attempts._replace(begun=self._stored.begun) != self._stored:
            self._stored = attempts._replace(begun=self._stored.begun or self._opened)
            self._saved_game.write(self._stored)
        self._game.effort = self.effort

    def _record_stored_win(self) -> None:
        if self._game.won:
            if day := self._stored.arrived:
                self._store(self._wins.judged(self._puzzle, self._mode, self._stored))
            self._record_win(day)

    def _record_win(self, day: date | None = None) -> None:
        def found(daily: date | None) -> None:
            self.daily = daily

        self._wins.record(self._puzzle, self._mode, self._game, self._stored, day)
        # If the page closes first, the next daily or the gallery credits the win.
        credit = self._wins.credit_daily(self._puzzle)
        self._jobs.start(f"daily {self._saved_game.id}", credit, found)

    # Undo

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo and not (self._game.won or self._game.gave_up)

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo and not (self._game.won or self._game.gave_up)

    def undo(self) -> None:
        if self.can_undo:
            self.move(self.restore_previous)

    def redo(self) -> None:
        if self.can_redo:
            self.move(self._restore_next)

    def restore_previous(self) -> None:
        """Undo as a move, for `move`."""
        self._history.undo()
        self._game.restore(self._history.current)

    def _restore_next(self) -> None:
        self._history.redo()
        self._game.restore(self._history.current)

    @property
    def can_take_back(self) -> bool:
        return self._game.gave_up or bool(set(self._stored.earlier) - {self._stored.current})

    def take_back(self) -> None:
        if self.follow_other_tabs():
            return
        game, (current, earlier, effort, effort_before, *_days) = self._game, self._stored
        if not game.gave_up and earlier:
            current, earlier = bring_back(current if game.begun else "", earlier)
            before = game.score()
            game.restore(current)
            after = game.score()
            undone = max(0, before.moves - after.moves) if before and after else 0
            # The attempt that comes back may be the one that had the hints.
            effort = effort.plus(effort_before).plus(Effort(undone=undone))
            self._store(Attempts(current, earlier, effort))
            self._history = History(current)
        self.revert()

    def to_carry(self) -> dict[str, object]:
        """The progress so far, for a page that does not share this one's storage."""
        effort = self.effort
        if not (self._game.won or self._game.gave_up):
            unsaved = round(1000 * (self._unsaved_seconds + self._running_seconds()))
            seen = self._wins.spoilers.has_seen(self._puzzle, self._mode)
            effort = effort.plus(Effort(unsaved, answer_seen=seen))
        begun = self._stored.begun or self._opened
        return progress.record(self._stored._replace(earlier=(), effort=effort, begun=begun), now())

    # The clock

    def _take_time(self, counts: bool) -> int:
        """The milliseconds spent in sight of the game since they were last taken."""
        self._count_time(running=self._since is not None)
        seconds, self._unsaved_seconds = self._unsaved_seconds, 0
        return round(1000 * seconds) if counts else 0

    def _running_seconds(self) -> float:
        return 0 if self._since is None else min(monotonic() - self._since, LONGEST_THOUGHT_SECONDS)

    def _count_time(self, running: bool) -> None:
        self._unsaved_seconds += self._running_seconds()
        self._since = monotonic() if running else None

    def add_time(self, seconds: float) -> None:
        self._unsaved_seconds += seconds

    def save_time(self) -> None:
        if not self.follow_other_tabs():
            spent = self._take_time(counts=not (self._game.won or self._game.gave_up))
            self._store(self._stored._replace(effort=self.effort.plus(Effort(spent))))

    def set_in_sight(self, in_sight: bool) -> None:
        """The page may be closing, so the time is saved."""
        self._count_time(running=in_sight)
        if not in_sight:
            self.save_time()
        elif not self._opened:
            # A daily may be studied until after midnight before its first move.
            self._opened = results.today()
            self._saved_game.note_opened(self._opened)
