"""Runs a test's own program without a process of its own, which would take most of the time."""

import io
from contextlib import redirect_stdout, suppress
from unittest.mock import patch

from turnabout.contest.runs import CRASH, SYNTAX, Outcome


def printed(source, text):
    given, output = io.StringIO(text), io.StringIO()
    with patch("sys.stdin", given), redirect_stdout(output), suppress(SystemExit):
        exec(source, {"__name__": "__main__", "open": lambda _descriptor: given})
    return output.getvalue()


class Runner:
    def __init__(self):
        self.inputs = []

    def run(self, source, cases):
        yield None
        self.inputs.append(cases[0].text)
        try:
            return [Outcome(output=printed(source, cases[0].text))]
        except Exception as error:
            is_unbuilt = isinstance(error, SyntaxError)
            return [Outcome(SYNTAX if is_unbuilt else CRASH, repr(error), is_unbuilt=is_unbuilt)]
