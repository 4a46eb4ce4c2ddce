"""A program in one language: the starter, the model solution, and the code that tests a function."""

import re
from typing import NamedTuple

# A whole function called NAME, if its body is indented. With no bound on its comment, a search
# through many lines of comments would take quadratic time.
PYTHON_DEFINITION = r"^def NAME\(.*\n(?:\n*[ \t].*\n)*"
CPP_DEFINITION = r"^(?://.*\n){0,20}\w.* NAME\(.*\n(?:[ \t{].*\n|\n)*\}\n"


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

    definition: str  # one of the patterns above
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

    def span_of(self, name: str, code: str) -> tuple[int, int] | None:
        """Where a function is defined in the code, with the comment above it."""
        found = re.search(self.definition.replace("NAME", name), code, re.M)
        return found and found.span()

    def with_function(self, code: str, pasted: str) -> str | None:
        """The code with one function replaced, if `pasted` is one of these and nothing else."""
        pasted = pasted.strip() + "\n"
        for name in self.functions:
            if self.span_of(name, pasted) == (0, len(pasted)) and (
                span := self.span_of(name, code)
            ):
                return code[: span[0]] + pasted + code[span[1] :]
        return None

    def _filled(self, functions: dict[str, str]) -> str:
        return re.sub(r"@(\w+)\n", lambda line: functions[line[1]], self.template)
