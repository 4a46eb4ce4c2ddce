"""The one error that users see, and the wording helpers its messages share."""

from turnabout.core.messages import _


class PuzzleError(ValueError):
    """An error that a user can fix. `line` is the line of their text, if there is one."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(at_line(line, message))
        self.message = message
        self.line = line


def at_line(line: int | None, message: str) -> str:
    if line is None:
        return message
    return _("Line {line}: {message}").format(line=line, message=message)


def unexpected(found: str, expected: str, line: int | None) -> PuzzleError:
    """`expected` is a translated noun phrase."""
    # Translators: {found} is a quotation; {expected} is a phrase such as "a heading: N, E, S or W".
    message = _("Found {found}, expected {expected}.")
    return PuzzleError(message.format(found=quoted(found), expected=expected), line)


def quoted(text: str) -> str:
    """A short, printable excerpt of a user's text."""
    if not text:
        # Translators: stands for an empty quotation, as in "Found nothing, expected a row".
        return _("nothing")
    shown = "".join(char if char.isprintable() else " " for char in text[:40])
    return (_('"{text}..."') if len(text) > 40 else _('"{text}"')).format(text=shown)
