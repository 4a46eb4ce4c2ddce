"""The page's messages, the languages that translate them, and a made-up one."""

import io
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import pofile

from turnabout.build import languages
from turnabout.core import messages

LANGUAGES = [path.stem for path in languages.sources()]
CHINESE = "zh-Hans"
MADE_UP = "qaa"  # a tag that is reserved for private use
_WIDE = {code: code + 0xFEE0 for code in range(128) if chr(code).isalpha()}
_ROOT = Path(__file__).parents[1]


@cache
def _template():
    """What the command in docs/architecture.md extracts."""
    command = "babel.messages.frontend -q extract -F pyproject.toml --ignore-dirs .* -o"
    with TemporaryDirectory() as folder:
        path, settings = Path(folder, "turnabout.pot"), os.environ | {"PYTHONPATH": "py"}
        words = [sys.executable, "-m", *command.split(), path, "."]
        subprocess.check_call(words, cwd=_ROOT, env=settings)
        return path.read_bytes()


def template():
    return pofile.read_po(io.BytesIO(_template()), locale="en")


def wide(text):
    """The made-up language is English in full-width letters."""
    return re.sub(
        r"\{[^}]*\}|[^{]+",
        lambda part: part[0] if "{" in part[0] else part[0].translate(_WIDE),
        text,
    )


def write_made_up(folder):
    catalogue = template()
    catalogue.fuzzy = False
    for message in catalogue:
        if message.id:
            plural = message.pluralizable
            message.string = tuple(map(wide, message.id)) if plural else wide(message.id)
    with (folder / f"{MADE_UP}.po").open("wb") as file:
        pofile.write_po(file, catalogue)


@cache
def _chinese():
    return languages.compiled(languages.FOLDER / f"{CHINESE}.po")


@cache
def chinese(message):
    return GNUTranslations(io.BytesIO(_chinese())).gettext(message)


@contextmanager
def in_chinese():
    messages.use(CHINESE, _chinese())
    try:
        yield
    finally:
        messages.use()
