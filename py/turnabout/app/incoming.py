"""Hands each text that is pasted or dropped to the feature that it is for."""

from collections.abc import Sequence

from turnabout.app import pasted_links
from turnabout.app.app import App
from turnabout.app.classify import Classified, Content, classify
from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.lesson import page_at
from turnabout.core.links import names_daily
from turnabout.core.messages import _
from turnabout.core.text import Source
from turnabout.kinds import LINKS


def take(
    app: App,
    files: Sequence[tuple[str, Source]],
    as_output: bool = False,
    is_checking: bool = False,
) -> Content:
    """Takes one text of any type, or an input and an output, each with its file's name.

    `as_output` is a drop on the box for an output, and `is_checking` is that it is unfolded. Returns how
    they were classified.
    """
    texts = [classify(source, name) for name, source in files]
    if len(texts) > 1:
        return _take_pair(app, texts)
    text, features = texts[0], app.features
    match text.content:
        case Content.BACKUP:
            features.saved.restore(text.source)
        case Content.LINK:
            _open_link(app, text.source.text)
        case Content.PROGRAM if not as_output:
            features.contest.open_program(text.source, text.name)
        # One function alone may not look like a program.
        case Content.INPUT if features.contest.exercise_code() and not text.holds_input:
            features.contest.open_program(text.source, text.name)
            return Content.PROGRAM
        case _ if features.contest.take_test_output(text):
            return Content.OUTPUT
        case _:
            is_expected = as_output or (is_checking and features.contest.could_be_output(text))
            if text.content is Content.OUTPUT or (is_expected and not text.is_named_as_input):
                features.contest.open_texts(None, text)
                return Content.OUTPUT
            features.contest.open_texts(text, None)
            return Content.INPUT
    return text.content


def _take_pair(app: App, texts: list[Classified]) -> Content:
    outputs = [text for text in texts if text.content is Content.OUTPUT]
    others = [text for text in texts if text.content is not Content.OUTPUT]
    if len(others) > 1 or len(outputs) > 1:
        first, second = (quoted(text.name) for text in max(others, outputs, key=len)[:2])
        message = _(
            "{first} and {second} cannot both be opened. Drop one input and one output, "
            "with the output's name ending in .out."
        )
        raise PuzzleError(message.format(first=first, second=second))
    app.features.contest.open_texts(others[0], outputs[0])
    return Content.OUTPUT


def _open_link(app: App, text: str) -> None:
    # A copied part of a puzzle is its link, and which part is meant.
    if "&part=" in text and app.features.draw.paste_part(text):
        return
    if names_daily(text) and not LINKS.try_read(text):
        app.features.play.play_today()
        return
    if (page := page_at(text)) and not LINKS.try_read(text):
        app.workspace.open_lesson(page)
        return
    link, member, note = pasted_links.read(text)
    app.workspace.open_link(link, member)
    app.mode.resume(text)
    app.greet_returning_player()
    if note:
        app.notices.complain(note)
