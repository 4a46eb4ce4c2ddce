"""The lesson's panel: its contents, or one page's text and exercise."""

from functools import partial
from html import escape
from typing import Any

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import focus, node, options
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.screen import Panel
from turnabout.core.lesson import CHAPTERS, Page
from turnabout.core.messages import _
from turnabout.learn.activity import Activity
from turnabout.learn.exhibits import prose
from turnabout.learn.feature import LearnFeature


class LessonPanel(View[LearnFeature]):
    shown_for, element = Page, "lesson-panel"

    def __init__(self, context: Context, state: LearnFeature) -> None:
        super().__init__(context, state)
        self._lesson, self._choices = state.lesson, Buttons("lesson-choices", context)
        self._shown: Page | None = None
        self._said = ""
        self.loop.listen("lesson-slider", "input", self._slide)

    def commands(self) -> list[Command]:
        lesson, go = self._lesson, self.workspace.open_lesson
        return [
            Command("lesson-contents", go),
            Command("lesson-previous", lambda: go(lesson.page.previous)),
            Command("lesson-next", lambda: go(lesson.page.next)),
            Command("lesson-start", lambda: go(lesson.page_to_continue or Page.CONTENTS.next)),
            Command("lesson-watch", self.state.watch_board),
            Command("close-lesson", self.workspace.close_lesson),
            Command("lesson-return", self.workspace.close_lesson),
        ]

    def _slide(self, event: Any) -> None:
        self._lesson.activity.value = int(event.target.value)
        _scroll_to_board()

    def _choose(self, answer: str) -> None:
        self._lesson.answer(answer)
        _scroll_to_board()

    def render(self) -> None:
        page, activity = self._lesson.page, self._lesson.activity
        is_contents, pages = page is Page.CONTENTS, _pages_of(page.chapter)
        node("app").attribute("data-chapter", page.chapter)
        node("lesson-chapter").text("" if is_contents else page.chapter_title)
        node("lesson-title").text(_(activity.title))
        count = _("Page {number} of {count}").format(number=pages.index(page) + 1, count=len(pages))
        node("lesson-count").text("" if is_contents else count)
        node("lesson-text").html(self.state.paragraphs())
        node("exhibit").html(activity.exhibit())
        for part in ("lesson-contents", "lesson-previous", "lesson-next", "lesson-text"):
            node(part).show(not is_contents)
        for part in ("lesson-intro", "lesson-watch"):
            node(part).show(is_contents)
        rows, cols = activity.puzzle.rows, activity.puzzle.cols
        node("frame").attribute("style", f"--aspect: {rows / cols:.2f}")
        node("lesson-dock").show(activity.steps)
        panel = self.workspace.panel_under_lesson
        node("lesson-return").show(panel in (Panel.PROGRAM, Panel.JUDGE))
        node("lesson-return").text(
            _("Back to my program") if panel is Panel.PROGRAM else _("Back to my output")
        )
        if is_contents:
            self._render_contents()
        self._render_task(activity)
        if self._shown is not page:
            for scroller in (node("side").element, node("main").element):
                scroller.scrollTop = 0
            focus("lesson-title")
            self._shown = page

    def _render_contents(self) -> None:
        lesson, done, chapters = self._lesson, self._lesson.done, []
        tick = f' <span role="img" aria-label="{escape(_("Done"))}">✓</span>'
        for chapter in CHAPTERS:
            pages = _pages_of(chapter)
            links = (
                f'<li><a href="{page.address}">{escape(_(lesson.activity_of(page).title))}'
                f"{tick * (page in done)}</a></li>"
                for page in pages
            )
            title = f'<a href="{pages[0].address}">{escape(pages[0].chapter_title)}</a>'
            chapters.append(f"<h3>{title}</h3><ol>{''.join(links)}</ol>")
        node("lesson-list").html("".join(chapters))
        page, is_finished = lesson.page_to_continue, len(done) == len(Page) - 1
        node("lesson-finished").show(is_finished)
        node("lesson-start").show(not is_finished)
        node("lesson-start").text(
            _("Continue: {title}").format(title=_(lesson.activity_of(page).title))
            if page
            else _("Start the lesson")
        )

    def _render_task(self, activity: Activity) -> None:
        lesson, slider = self._lesson, activity.slider
        node("lesson-sliding").show(slider)
        if slider:
            node("lesson-slider-label").text(_(slider.label))
            node("lesson-slider").attribute("max", str(slider.most))
            node("lesson-slider").forget()
            node("lesson-slider").fill(str(activity.value))
        node("lesson-status").html(said := prose(activity.status()))
        node("lesson-task").card(trouble=activity.wrong, done=activity.is_done)
        buttons = [
            Button(label, partial(self._choose, answer))
            for answer, label in activity.choices().items()
        ]
        if activity.is_done:
            onward = partial(self.workspace.open_lesson, lesson.page.next)
            buttons = [
                Button(_("Do it again"), lesson.start_again),
                Button(_("Continue"), onward, look="primary"),
            ]
        self._choices.show(buttons)
        # On a short screen the card scrolls with the text.
        if self._shown is lesson.page and said != self._said:
            node("lesson-task").element.scrollIntoView(options(block="nearest"))
        self._said = said


def _pages_of(chapter: str) -> list[Page]:
    return [page for page in Page if page.chapter == chapter]


def _scroll_to_board() -> None:
    """On an upright phone it is below the text, and the question lies over it."""
    main = node("main").element
    main.scrollTop = main.scrollHeight
