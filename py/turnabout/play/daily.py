"""The daily maze as a habit: opening it, the week, the streak and the record."""

from datetime import date, timedelta
from typing import NamedTuple

from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Origin
from turnabout.app.storage import results
from turnabout.app.storage.results import Grade
from turnabout.app.workspace import Workspace
from turnabout.core.links import PLAY
from turnabout.core.messages import _
from turnabout.kinds import MAZE
from turnabout.maze import dailies
from turnabout.play.wins import Wins, daily_games

_JOB = "daily"


class Weekday(NamedTuple):
    """The dailies of one day of the week. Times are milliseconds, or 0 if none was timed."""

    wins: int
    best: int
    average: int


class Record(NamedTuple):
    wins: int
    streak: int
    best_streak: int
    weekdays: list[Weekday]  # from Monday


class Daily:
    def __init__(self, workspace: Workspace, jobs: Scheduler, wins: Wins) -> None:
        self._workspace, self._jobs = workspace, jobs
        self._wins, self._results = wins, wins.results

    def play(self, day: date | None = None) -> None:
        """Today's, unless a day is given. Past the end of the table it takes a moment to generate."""
        workspace, day = self._workspace, day or results.today()
        asked_in, unchanged = workspace.screen.dialog, workspace.unchanged()
        origin = Origin.DAILY if day == results.today() else Origin.GENERATOR
        self._jobs.start(
            _JOB,
            dailies.maze_for(day),
            lambda puzzle: workspace.preview(puzzle, origin, PLAY),
            wanted=lambda: unchanged() and workspace.screen.dialog is asked_in,
        )

    @property
    def progress(self) -> float | None:
        return self._jobs.fraction(_JOB)

    def stop(self) -> None:
        self._jobs.cancel(_JOB)

    def grade(self, day: date) -> Grade:
        return self._results.of_day(MAZE, day)

    @staticmethod
    def week() -> list[date]:
        """This week's days, from Monday."""
        monday = results.today() - timedelta(results.today().weekday())
        return [monday + timedelta(ahead) for ahead in range(7)]

    def catch_up(self) -> None:
        self._jobs.start("missed-dailies", self._wins.credit_missed_dailies(), lambda _none: None)

    def streak(self) -> int:
        return self._results.streak(MAZE)

    def streak_advice(self) -> str:
        """If a streak hangs on yesterday's maze, which was begun in time and is not yet won."""
        day = self._results.day_missing(MAZE)
        body = day and dailies.table().get(day)
        at_stake = day and body and self._results.begun_on_time(day, daily_games(body))
        return _("Finish yesterday's to keep your streak.") if at_stake else ""

    def record(self) -> Record:
        solved, weekdays = self._results.dailies(MAZE), []
        for weekday in range(7):
            wins = [result for day, result in solved.items() if day.weekday() == weekday]
            times = [win.milliseconds for win in wins if win.milliseconds] or [0]
            weekdays.append(Weekday(len(wins), min(times), sum(times) // len(times)))
        return Record(len(solved), self.streak(), self._results.best_streak(MAZE), weekdays)
