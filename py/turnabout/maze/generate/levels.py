"""What each level aims at. Deep forks rise in even steps."""

from typing import NamedTuple

from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.messages import _, one_of

# How far each goes towards the most deep forks that a board has room for.
LEVELS = {"easy": 0.1, "medium": 0.4, "hard": 0.7, "expert": 1.0}
_MOST_FORKS_A_MOVE = 0.7


class Aim(NamedTuple):
    moves: int
    forks: int  # deep ones, each way
    share: float  # the level's

    @property
    def or_more(self) -> bool:
        return self.share == 1

    def along(self, moves: int) -> "Aim":
        """For a route that is not to change, which may have room for fewer forks."""
        most = round(self.share * _MOST_FORKS_A_MOVE * moves)
        return self._replace(moves=moves, forks=max(1, min(self.forks, most)))

    def miss(self, forwards: int, backwards: int) -> int:
        """How far off the aim, with the worse count doubled. Negative past an open-ended aim."""
        short = [self.forks - forwards, self.forks - backwards]
        gaps = short if self.or_more else [abs(gap) for gap in short]
        return sum(gaps) + max(gaps)


def aim_between(level: str, shortest: int, longest: float, most_forks: float) -> Aim:
    if level not in LEVELS:
        message = _("There is no level {name}: use {options}.")
        raise PuzzleError(message.format(name=quoted(level), options=one_of([*LEVELS])))
    share = LEVELS[level]
    moves = round(shortest + share * max(longest - shortest, 4))
    return Aim(moves, max(1, round(share * most_forks)), share)
