"""The lesson's exercises, and running one function of a program as if it were a whole solution."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from turnabout.contest.exercises import maze_sources, picture_sources, stepping
from turnabout.contest.judge import Judge
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.runs import RUNAWAYS, WRONG, Outcome, Remark, Run, RunInput
from turnabout.core.jobs import Job
from turnabout.core.kind import Kind
from turnabout.core.lesson import Page
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS, MAZE, PICTURE
from turnabout.kinds.source_code import Language

SOURCES = {MAZE.id: maze_sources.SOURCES, PICTURE.id: picture_sources.SOURCES}
SUBMIT_AT = {
    MAZE.id: "https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=757",
    PICTURE.id: "https://acm.timus.ru/submit.aspx?space=1&num=1008",
}
_WRONG_RESULT = N_("Wrong result")
_FRAME = re.compile(r'(?m)^  File "[^"\n]*", line (\d+).*\n(?:    .*\n)*')  # of a traceback
_COMPLAINTS = {
    "result": N_(
        "The test got {value} from {function}, and cannot use that. Its comment says what to return."
    ),
    "orphan": N_(
        "Following the parents back stops at {value}, which has none. When you queue a new state, "
        "index parent by the new one, and store there the one that you took."
    ),
    "first": N_(
        "The first state, {value}, has a parent, and should have none. Mark it as visited before "
        "the loop, so that it is never queued again."
    ),
    "circle": N_(
        "The parents run in a circle through {value}. Check that each new state is marked as "
        "visited when it is queued, and that only then is its parent stored."
    ),
}
_ENDLESS = N_(
    "A search ends only if it removes what it takes from the queue, and marks all that it adds."
)
# What to check in each function, if no one mistake can be named.
_ADVICE = {
    ("maze", "search"): N_(
        "The test prints No Solution Possible when your search finds nothing. Check that it queues "
        "the first state, indexes visited by all of r, c and h, and compares "
        "only the row and the column with the goal."
    ),
    ("maze", "route"): N_(
        "Check that the list has the last state, the first state and the entrance, and is reversed."
    ),
    ("picture", "encode"): N_(
        "The test adds the first line and the commas. Check that the start is marked, and that each "
        "cell that is taken gets one line, even an empty one."
    ),
    ("picture", "decode"): N_(
        "The test adds the count. Check that each line uses its own cell, and that the list is sorted."
    ),
    ("picture", "main"): N_(
        "A description starts with the first cell, and its last line ends in a full stop instead of "
        "a comma. A list starts with its count."
    ),
}
# What the page runs, but UVa's old versions do not.
_TOO_NEW = {
    Language.PYTHON: (
        r"""(?m)^[^#\n]*?((?<![\w"'])r?fr?["']|:=)""",
        N_("UVa's Python 3.5 has no f-strings and no :=. Use format() or % before you submit."),
    ),
    Language.CPP: (
        r"(?m)^[^/\n]*\bauto\s*&*\s*\[",
        N_("UVa's C++11 has no auto [a, b]. Use the fields by name before you submit."),
    ),
}


class Exercise(NamedTuple):
    kind_id: str
    function: str
    needs: tuple[Page, ...] = ()  # tested first, as a fault there would look like one here
    suits: Callable[[str], bool] = lambda text: True  # which of the packs' inputs

    @property
    def kind(self) -> Kind[Puzzle]:
        return KINDS[self.kind_id]

    @property
    def is_whole(self) -> bool:
        return self.function == "main"

    @property
    def judge(self) -> Judge[Puzzle]:
        is_step = self.function == "step"
        return cast("Judge[Puzzle]", stepping.JUDGE) if is_step else JUDGES[self.kind_id]

    def model(self, language: Language) -> str:
        source = SOURCES[self.kind_id][language]
        return source.model if self.is_whole else source.functions[self.function].solved

    def runner(
        self,
        run: Callable[[str, list[RunInput]], Job[list[Outcome]]],
        code: str,
        language: Language,
    ) -> Run:
        driven = code.rstrip() + "\n"
        own_lines = driven.count("\n")
        if language is Language.PYTHON:
            driven = re.sub(r"(?m)(?<=^if )__name__\b|^main\(\)", "'tested'", driven)
        driven += SOURCES[self.kind_id][language].driver

        def run_function(cases: list[RunInput]) -> Job[list[Outcome]]:
            named = [case._replace(text=f"{self.function}\n{case.text}") for case in cases]
            return [self._in_own_terms(one, own_lines) for one in (yield from run(driven, named))]

        return (lambda cases: run(code, cases)) if self.is_whole else run_function

    def _in_own_terms(self, outcome: Outcome, own_lines: int) -> Outcome:
        """The student never sees the driver, so nothing may point into it."""
        remarks = tuple(one for one in outcome.remarks if one.line <= own_lines)
        errors = _FRAME.sub(lambda one: one[0] * (int(one[1]) <= own_lines), outcome.errors)
        outcome = outcome._replace(remarks=remarks, errors=errors)
        complaint = re.search(rf"(?m)^!({'|'.join(_COMPLAINTS)}) (.*)", outcome.output)
        if complaint and not outcome.fault:
            detail = _(_COMPLAINTS[complaint[1]]).format(function=self.function, value=complaint[2])
            return outcome._replace(fault=_WRONG_RESULT, detail=detail, output="")
        if (outcome.line or 0) <= own_lines:
            return outcome
        if outcome.fault in RUNAWAYS:
            return outcome._replace(line=None)
        advice = _(
            "The test could not call your code. Close every bracket, and keep the starter's names "
            "and parameters for its functions and arrays."
        )
        return outcome._replace(line=None, remarks=(Remark(0, advice), *remarks), errors="")

    def advice(self, outcome: Outcome) -> str:
        if outcome.fault in RUNAWAYS and self.function in ("search", "encode"):
            return _(_ENDLESS)
        return _(_ADVICE.get((self.kind_id, self.function), "")) if outcome.fault == WRONG else ""

    def too_new(self, code: str, language: Language) -> list[Remark]:
        pattern, words = _TOO_NEW[language]
        found = re.search(pattern, code) if self.is_whole and self.kind_id == MAZE.id else None
        return [Remark(code.count("\n", 0, found.end()) + 1, _(words))] if found else []


def _is_list(text: str) -> bool:
    return " " not in text.partition("\n")[0]


EXERCISES = {
    Page.WRITE_STEP: Exercise(MAZE.id, "step"),
    Page.WRITE_SEARCH: Exercise(MAZE.id, "search", (Page.WRITE_STEP,)),
    Page.WRITE_ROUTE: Exercise(MAZE.id, "route", (Page.WRITE_STEP, Page.WRITE_SEARCH)),
    Page.WRITE_MAZE: Exercise(MAZE.id, "main"),
    Page.WRITE_ENCODE: Exercise(PICTURE.id, "encode", suits=_is_list),
    Page.WRITE_DECODE: Exercise(PICTURE.id, "decode", suits=lambda text: not _is_list(text)),
    Page.WRITE_PICTURE: Exercise(PICTURE.id, "main"),
}
