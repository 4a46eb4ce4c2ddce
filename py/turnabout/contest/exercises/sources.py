"""A program in one language: the starter, the model solution, and the code that tests a function."""

import re
from typing import NamedTuple


class Function(NamedTuple):
    opening: str  # its comment, its signature and any lines that are given
    stub: str
    model: str
    closing: str = ""

    @property
    def solved(self) -> str:
        return self.opening + self.model + self.closing


class Source(NamedTuple):
    """It is stored and submitted, so it is not translated. It suits UVa's Python 3.5 or C++11."""

    template: str  # with a line such as "@step" for each function
    functions: dict[str, Function]
    # Added at the end, it runs in place of `main`. It reads a function's name and then an input,
    # and prints the judge's output; or else "!", a complaint from `exercise.py`, and a value.
    driver: str

    @property
    def starter(self) -> str:
        stubs = {name: one.opening + one.stub + one.closing for name, one in self.functions.items()}
        return self._filled(stubs)

    @property
    def model(self) -> str:
        return self._filled({name: one.solved for name, one in self.functions.items()})

    def _filled(self, functions: dict[str, str]) -> str:
        return re.sub(r"@(\w+)\n", lambda line: functions[line[1]], self.template)
