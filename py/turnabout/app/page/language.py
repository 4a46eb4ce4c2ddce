"""Keeps the page in the chosen language. static/startup/language.js fetches it, and does the HTML."""

from contextlib import suppress
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from pyscript import window

from turnabout.app.app import App
from turnabout.app.page import offline, releases
from turnabout.app.page.dom import APP_FOLDER, LANGUAGES
from turnabout.app.page.view import Context
from turnabout.core import messages
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import ENGLISH, NOT_LOADED, UPDATED, _, sentences

_languages = window.turnaboutLanguages


async def _fetched(tag: str) -> tuple[object, bytes]:
    """The translations for the HTML, and the catalogue."""
    if tag == ENGLISH:
        return None, b""
    try:
        words, archive = await _languages.wordsOf(tag), await _languages.download(f"{tag}.zip")
        return words, ZipFile(BytesIO(archive.to_bytes())).read(f"{tag}.mo")
    except (JsException, BadZipFile):
        _languages.downloads.clear()
    is_replaced = await releases.is_replaced()
    ours, theirs = (UPDATED, "updated") if is_replaced else (NOT_LOADED, "notLoaded")
    # In both languages, as the user may read only one.
    raise PuzzleError(sentences(_(ours), LANGUAGES[tag][theirs]))


def _use(tag: str, words: object = None, catalogue: bytes = b"") -> None:
    messages.use(tag, catalogue)
    _languages.show(tag, words)


async def _keep(tag: str) -> None:
    names = f"{tag}.json", f"{tag}.zip"
    with suppress(JsException):
        files = {f"{APP_FOLDER}/{name}": await _languages.download(name) for name in names}
        await offline.keep_language(tag, files)


async def load_first_language() -> None:
    """Call before the page starts. On failure, `Language` retries once and reports it."""
    if (tag := _languages.first) != ENGLISH:
        with suppress(PuzzleError):
            _use(tag, *await _fetched(tag))
            return
        _use(ENGLISH)


class Language:
    """Follows the language setting, which another tab may change, or else the browser's."""

    def __init__(self, context: Context, app: App) -> None:
        self._app, self._loop = app, context.loop
        self._settings = app.settings
        self._followed: str | None = None  # the setting, as it was last acted on
        self._wanted = ""
        self._loop.listen(window, "languagechange", lambda _event: self._follow())

    def follow_the_setting(self) -> None:
        if self._followed != self._settings.language:
            self._follow()

    def _follow(self) -> None:
        self._followed = self._settings.language
        self._wanted = _languages.tagFor(self._followed)
        if (self._wanted, messages.language()) != (ENGLISH, ENGLISH):
            self._loop.spawn(self._switch(self._wanted))

    async def _switch(self, tag: str) -> None:
        if tag != messages.language():
            words, catalogue = await _fetched(tag)
            if tag != self._wanted:
                return
            _use(tag, words, catalogue)
            self._app.reword()
        if tag != ENGLISH and not self._app.embedded:
            self._loop.spawn(_keep(tag))


async def check_available(choice: str) -> None:
    """Called first, so that a language is saved only if it can be loaded."""
    await _fetched(_languages.tagFor(choice))
