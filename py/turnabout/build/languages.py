"""Compiles each languages/TAG.po into the two files that the page fetches for that language.

TAG.json is small, and has what shows before Python runs. TAG.zip has the catalogue for Python.
"""

import json
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import mofile, pofile

from turnabout.build import early_board, page_text
from turnabout.build.archives import zipped
from turnabout.build.paths import SOURCE, Files
from turnabout.core import messages
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _, pgettext

FOLDER = SOURCE / "languages"


class Language(NamedTuple):
    built_in: dict[str, str]  # the few of its words that the page has without fetching it
    files: Files


def sources() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def built() -> dict[str, Language]:
    """Each language's files, by tag. English is in the page itself."""
    english = {messages.ENGLISH: Language(_built_in(), {})}
    return english | {path.stem: _built(path.stem, compiled(path)) for path in sources()}


def compiled(path: Path) -> bytes:
    try:
        with path.open(encoding="utf-8-sig") as file:
            catalogue = pofile.read_po(file, abort_invalid=True)
    except (pofile.PoFileError, ValueError) as error:
        raise PuzzleError(f"Cannot read {path}: {error}") from None
    mofile.write_mo(output := BytesIO(), catalogue)
    return output.getvalue()


def _built(tag: str, catalogue: bytes) -> Language:
    in_page = page_text.messages(page_text.markup())
    messages.use(tag, catalogue)
    try:
        built_in, early = _built_in(), early_board.words()
        page = {message: _(message) for _line, message in in_page}
    finally:
        messages.use()
    words = json.dumps({"page": page, "early": early}, ensure_ascii=False, separators=(",", ":"))
    archive = zipped({f"{tag}.mo": catalogue})
    return Language(built_in, {f"{tag}.json": words.encode(), f"{tag}.zip": archive})


def _built_in() -> dict[str, str]:
    # Translators: not the word for English, but your language's name for itself.
    name = pgettext("this language", "English")
    failures = {"notLoaded": _(messages.NOT_LOADED), "updated": _(messages.UPDATED)}
    return {"name": name, "label": _("Language"), **failures}
