"""Judges a win by all that is known of its puzzle, and records it."""

from datetime import date

from turnabout.app.spoilers import Spoilers
from turnabout.app.storage import progress, results
from turnabout.app.storage.progress import Attempts, Effort, SavedGame, game_id, packed_game_id
from turnabout.app.storage.results import Grade, Result, Results
from turnabout.app.storage.store import Store
from turnabout.core.jobs import Job
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS, MAZE
from turnabout.maze import dailies
from turnabout.maze.model import Maze
from turnabout.play.game import Game
from turnabout.play.puzzles import new_game


class Wins:
    def __init__(self, store: Store, spoilers: Spoilers) -> None:
        self.store, self.spoilers, self.results = store, spoilers, Results(store)

    def judged(self, puzzle: Puzzle, mode: str, attempts: Attempts) -> Attempts:
        """Call once, at the win, so that a later look at the answer does not change the result."""
        kind, effort = KINDS.of(puzzle), attempts.effort
        again = self.results.has_won(kind, puzzle)
        # Hints, wrong turnings and time in the puzzle's other game helped towards a first win.
        for other in () if again else kind.games.keys() - {mode}:
            effort = effort.plus(SavedGame(self.store, kind, puzzle, other).read().effort)
        known = Effort(answer_seen=self.spoilers.has_seen(puzzle, mode), again=again)
        return attempts._replace(effort=effort.plus(known), arrived=None)

    def record(
        self, puzzle: Puzzle, mode: str, game: Game, attempts: Attempts, day: date | None = None
    ) -> None:
        """`day` is that of the win, if it is not today."""
        effort, grade = attempts.effort, Grade.FLAWLESS if game.flawless else Grade.SOLVED
        is_fair = not (effort.answer_seen or effort.again or any(attempts.effort_before))
        result = Result(
            grade, day or results.today(), attempts.begun, effort.milliseconds * is_fair
        )
        self.results.record(game_id(KINDS.of(puzzle), puzzle, mode), result)

    def record_missed(self, puzzle: Puzzle) -> Job[None]:
        """Wins that only the progress shows: on the early board, or from before there were results."""
        kind = KINDS.of(puzzle)
        for mode in kind.games:
            saved_game = SavedGame(self.store, kind, puzzle, mode)
            if saved_game.read().current and not self.results.of_game(kind, puzzle, mode):
                yield from (game := new_game(puzzle, mode)).prepare()
                game.restore((attempts := saved_game.read()).current)
                if game.won:
                    if day := attempts.arrived:
                        saved_game.write(attempts := self.judged(puzzle, mode, attempts))
                    game.effort = attempts.effort
                    self.record(puzzle, mode, game, attempts, day)

    # Dailies

    def credit_daily(self, puzzle: Puzzle) -> Job[date | None]:
        """Returns the date whose daily the puzzle is, if it is one."""
        if isinstance(puzzle, Maze) and (day := (yield from dailies.day_of(puzzle))):
            self.results.credit_daily(MAZE, day, daily_games(dailies.unnamed_body(puzzle)))
            yield from self.credit_missed_dailies()
            return day
        return None

    def credit_missed_dailies(self) -> Job[None]:
        """Those that were not recorded, or not looked up, because the page closed first."""
        won = self.results.games_won(MAZE)
        begun = {key.removeprefix(progress.GROUP) for key in self.store.keys(progress.GROUP)} - won
        for day, body in dailies.table().items() if won or begun else ():
            games = daily_games(body)
            if is_begun := bool(begun.intersection(games)):
                yield from self.record_missed(MAZE.codec.unpack(body))
            if is_begun or won.intersection(games):
                self.results.credit_daily(MAZE, day, games)
            yield None


def daily_games(body: bytes) -> list[str]:
    return [packed_game_id(MAZE, body, mode) for mode in MAZE.games]
