"""A text's lines as the parsers see them: normalised, with the blank ones left out."""

import re
from array import array
from bisect import bisect, bisect_left
from collections.abc import Iterable
from itertools import compress, count
from typing import NamedTuple

from turnabout.core import limits
from turnabout.core.jobs import Job
from turnabout.core.messages import _, all_of, ngettext
from turnabout.core.puzzle import INVISIBLE
from turnabout.core.text import CHUNK, FENCE, chunks, flattened

# Ends a line for a reader but not in the user's text, as \n does inside a string.
SOFT_BREAK = "\r"
# A pattern spans this many lines at most.
_REACH = 6
# More than any puzzle on one line. Past it, a search sees only the start of each line.
_LONGEST_WINDOW = 600_000
_RANGES_NAMED = 5


class Line(NamedTuple):
    number: int
    typed: str
    plain: str


class Lines:
    """Readers walk `plain`, the normalised lines, and use the original only to quote it."""

    def __init__(self) -> None:
        self.plain: list[str] = []
        self._rows = array("I")  # of each line in `plain`, counting soft breaks as well
        self._soft_rows: list[int] = []  # those that end in one
        self._chunks: list[str] = []
        self._first_rows: list[int] = []  # of each chunk
        self._split: tuple[int, list[str]] = (0, [])  # the last chunk used: first row and lines

    @classmethod
    def of(cls, text: str) -> Job["Lines"]:
        lines, row = cls(), 1
        for chunk in chunks(text):
            if SOFT_BREAK in chunk:
                breaks = enumerate(re.findall(f"[\n{SOFT_BREAK}]", chunk), row)
                lines._soft_rows += [at for at, ending in breaks if ending == SOFT_BREAK]
                chunk = chunk.replace(SOFT_BREAK, "\n")
            parts = []
            for at in range(0, len(chunk), 2 * CHUNK):
                parts.append(flattened(chunk[at : at + 2 * CHUNK]))
                yield None
            flat = "".join(parts)
            rows = list(map(str.strip, flat.split("\n")))
            if "`" in flat or "~" in flat:
                rows = ["" if FENCE.fullmatch(line) else line for line in rows]
            lines.plain += filter(None, rows)
            lines._rows.extend(compress(count(row), rows))
            lines._chunks.append(chunk)
            lines._first_rows.append(row)
            row += len(rows)
        return lines

    def __len__(self) -> int:
        return len(self.plain)

    def __getitem__(self, at: int) -> Line:
        return Line(self.number(at), self.typed(at), self.plain[at])

    def number(self, at: int) -> int:
        return self._rows[at] - bisect_left(self._soft_rows, self._rows[at])

    def typed(self, at: int) -> str:
        row, (first, rows) = self._rows[at], self._split
        if not first <= row < first + len(rows):
            chunk = bisect(self._first_rows, row) - 1
            self._split = first, rows = self._first_rows[chunk], self._chunks[chunk].split("\n")
        return rows[row - first].strip().strip(INVISIBLE).strip()

    def starts(self, pattern: re.Pattern[str], at: int) -> bool:
        """Whether the lines from here on match a pattern from `in_a_row`."""
        return pattern.match(self._joined(at, at + _REACH)) is not None

    def search(self, pattern: re.Pattern[str], at: int = 0) -> Job[int | None]:
        """The first line from here on where the pattern matches, within `limits.OTHER_LINES`."""
        span, stop = 2 * _REACH, min(len(self.plain), at + limits.OTHER_LINES)
        while at < stop:
            window = self._joined(at, at + span + _REACH)
            found = pattern.search(window)
            if found and (ahead := window.count("\n", 0, found.start())) < span:
                return at + ahead
            at, span = at + span, min(8 * span, 512)
            yield None
        return None

    def _joined(self, start: int, stop: int) -> str:
        lines = self.plain[start:stop]
        if sum(map(len, lines)) > _LONGEST_WINDOW:
            lines = [line[: _LONGEST_WINDOW // 1000] for line in lines]
        return "\n".join(["", *lines, ""])

    def skipped(self, gaps: Iterable[range]) -> str:
        """A note that these ranges of `plain` were skipped, less any line shared with a puzzle."""
        named: list[tuple[int, int]] = []
        more = 0
        for gap in filter(None, gaps):
            first, last = self.number(gap[0]), self.number(gap[-1])
            first += gap.start > 0 and first == self.number(gap.start - 1)
            last -= gap.stop < len(self) and last == self.number(gap.stop)
            if first <= last and len(named) < _RANGES_NAMED:
                named.append((first, last))
            elif first <= last:
                more += last - first + 1
        words = [str(first) if first == last else f"{first}–{last}" for first, last in named]
        # Translators: ends a list that is cut short: "(1,1), (4,2) and 7 more".
        words += [_("{count:,} more").format(count=more)] if more else []
        note = ngettext(
            "Line {numbers} was passed over as other text.",
            "Lines {numbers} were passed over as other text.",
            more + sum(last - first + 1 for first, last in named),
        )
        return note.format(numbers=all_of(words)) if named else ""


def in_a_row(*alternatives: str) -> re.Pattern[str]:
    """A pattern for `Lines.search`. Each alternative is whole plain lines, with \\n between."""
    return re.compile(f"\n(?:{'|'.join(alternatives)})\n")
