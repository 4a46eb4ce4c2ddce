"""The puzzles that open when no link names one."""

from turnabout.app.screen import Origin, Preview, Screen
from turnabout.app.storage import results
from turnabout.core.kind import Kind
from turnabout.core.links import PLAY
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import LINKS, daily

_BLANK_SIDE = 5


def first_puzzle(kind: Kind[Puzzle]) -> Puzzle:
    return LINKS.read(kind.welcome.link).puzzle


def blank_board(kind: Kind[Puzzle]) -> Puzzle:
    return kind.blank(_BLANK_SIDE, _BLANK_SIDE)


def todays_maze(behind: Screen | None = None) -> Screen:
    return Screen(Preview(daily.puzzle_for(results.today()), Origin.DAILY, behind), PLAY)


def is_opened_as_daily(screen: Screen) -> bool:
    is_daily = isinstance(screen.subject, Preview) and screen.subject.origin is Origin.DAILY
    return is_daily and screen.mode == PLAY


def is_todays_maze(screen: Screen) -> bool:
    return is_opened_as_daily(screen) and daily.is_named_for(screen.subject.puzzle, results.today())
