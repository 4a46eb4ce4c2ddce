"""The one error that users see, and the wording helpers its messages share."""


class PuzzleError(ValueError):
    """Something a user can put right. `line` is the line of their text, if there is one."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(at_line(line, message))
        self.message = message
        self.line = line


def at_line(line: int | None, message: str) -> str:
    return message if line is None else f"Line {line}: {message}"


def unexpected(found: str, expected: str, line: int | None) -> PuzzleError:
    return PuzzleError(f"Found {quoted(found)}, expected {expected}.", line)


def quoted(text: str) -> str:
    """A short, printable excerpt of a user's text."""
    if not text:
        return "nothing"
    shown = "".join(char if char.isprintable() else " " for char in text[:40])
    return f'"{shown}..."' if len(text) > 40 else f'"{shown}"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(words: list[str], joiner: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
