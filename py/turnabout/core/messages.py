"""Every text that a user reads goes through gettext here, where Babel finds it.

A message is a whole sentence with named fields: `_("Line {line}: ...").format(line=3)`.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

ENGLISH = "en"

_language, _catalogue = ENGLISH, NullTranslations()


def use(language: str = ENGLISH, compiled: bytes = b"") -> None:
    """Choose a language, by its tag and its .mo file. Only the page and the build ever do."""
    global _language, _catalogue
    catalogue = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
    _language, _catalogue = language, catalogue


def language() -> str:
    """The current language's tag, as `lang` takes it. Cached text is stale once this changes."""
    return _language


def _(message: str) -> str:
    # gettext keeps a catalogue's header under the empty message.
    return message and _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word that has another meaning elsewhere."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks a constant for extraction. It goes through `_` where it is shown."""
    return message


NOT_LOADED = N_("That language could not be loaded. Check your connection, and try again.")
UPDATED = N_("Turnabout has been updated since this tab was opened. Reload the page to go on.")


def all_of(words: Sequence[str]) -> str:
    # Translators: the end of a list, as in "a, b and c".
    return _listed(words, _("{others} and {last}"))


def one_of(words: Sequence[str]) -> str:
    # Translators: the end of a list, as in "a, b or c".
    return _listed(words, _("{others} or {last}"))


def _listed(words: Sequence[str], ending: str) -> str:
    if len(words) < 2:
        return "".join(words)
    # Translators: between the items of a list, all but the last two.
    return ending.format(others=_(", ").join(words[:-1]), last=words[-1])


def sentences(*texts: str) -> str:
    """Translated sentences one after another, leaving out the empty ones."""
    # Translators: two sentences in a row. Drop the space if your language has none there.
    pair = _("{first} {second}")
    said = [text for text in texts if text] or [""]
    return reduce(lambda first, second: pair.format(first=first, second=second), said)


def lazy(message: str, **fields: object) -> Callable[[], str]:
    """A message marked with `N_`, to be translated each time that it is shown."""
    return lambda: _(message).format(**fields)
