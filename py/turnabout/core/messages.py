"""Every text that a user reads goes through gettext here, where Babel finds it.

A message is a whole sentence with named fields: `_("Line {line}: ...").format(line=3)`.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    """Choose the language. Without this call it is English."""
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    # gettext keeps a catalogue's header under the empty message.
    return message and _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks a constant for extraction. It goes through `_` where it is shown."""
    return message
