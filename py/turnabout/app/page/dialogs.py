"""The dialogs that belong to no feature."""

from html import escape
from typing import Any

from turnabout.app.app import App
from turnabout.app.page import language
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import LANGUAGES, node
from turnabout.app.page.view import Context, View
from turnabout.app.screen import Dialog
from turnabout.core.messages import _
from turnabout.kinds import KINDS


class HelpDialog(View[App]):
    """The choice of language and colours, what each kind of puzzle is, and the shortcuts."""

    shown_for, element = Dialog.HELP, "help-dialog"

    def __init__(self, context: Context, app: App) -> None:
        super().__init__(context, app)
        self._settings = settings = self.state.settings
        self.loop.listen("theme", "change", lambda event: settings.set_theme(event.target.value))
        self.loop.listen("language", "change", self._choose_language)
        names = (
            f'<option value="{tag}" lang="{tag}" translate="no">{escape(words["name"])}'
            for tag, words in LANGUAGES.items()
        )
        node("language").element.insertAdjacentHTML("beforeend", "".join(names))

    async def _choose_language(self, _event: Any) -> None:
        field = node("language")
        choice = field.value
        self.notices.clear()
        node("language-progress").show(True)
        try:
            await language.check_available(choice)
            if field.value == choice:
                self._settings.set_language(choice)
        finally:
            if field.value == choice:
                field.forget()
                node("language-progress").show(False)

    def render(self) -> None:
        abouts = (escape(_(kind.words.about)) for kind in KINDS)
        node("about").html("".join(f"<p>{about}</p>" for about in abouts))
        node("theme").fill(self._settings.theme)
        chosen = self._settings.language
        node("language").fill(chosen if chosen in LANGUAGES else "")
        node("help-says").text(self.notices.in_dialog or "")


class SpoilerDialog(View[App]):
    """Asks for confirmation before an answer is shown."""

    shown_for, element = Dialog.SPOILER, "spoiler-dialog"

    def commands(self) -> list[Command]:
        return [
            Command("keep-playing", self.state.spoilers.decline),
            Command("show-answer", self.state.spoilers.agree),
            Command("lesson-instead", self.workspace.open_lesson),
        ]

    def render(self) -> None:
        is_about_set = self.state.spoilers.question.is_about_set
        node("lesson-instead").show(self.state.spoilers.question.offers_lesson)
        node("spoiler-of-one").show(not is_about_set)
        node("spoiler-of-set").show(is_about_set)
        node("keep-playing").text(_("Cancel") if is_about_set else _("Keep playing"))
        node("show-answer").text(_("Change it anyway") if is_about_set else _("Show the answer"))
