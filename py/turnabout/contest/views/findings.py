"""How a program did on one puzzle, as HTML."""

from html import escape

from turnabout.app.page.widgets.buttons import Markup
from turnabout.contest.findings import Finding
from turnabout.core.lesson import Page
from turnabout.core.messages import _, sentences
from turnabout.core.puzzle import Puzzle


def in_words(finding: Finding[Puzzle]) -> Markup:
    name = _("{name}:").format(name=finding.name)
    unchecked = finding.unchecked and sentences(_("Not checked."), finding.unchecked)
    said, layout = finding.wrong or unchecked or _("Right."), ""
    if finding.layout:
        faults = _("Layout. {faults}").format(faults=sentences(*finding.layout))
        layout = f"<small>{escape(faults)}</small>"
    return Markup(sentences(f"<b>{escape(name)}</b>", escape(said)) + layout)


def lesson_link(page: Page | None) -> str:
    if page is None:
        return ""
    words = _("Learn why. {chapter}").format(chapter=page.chapter_title)
    return f'<a href="{page.address}">{escape(words)}</a>'
