"""The choice of language and colours, what each kind of puzzle is, and the shortcuts."""

from html import escape
from typing import Any

from turnabout.core.messages import _
from turnabout.web import language
from turnabout.web.dom import LANGUAGES, node
from turnabout.web.view import Context, View


class HelpDialog(View):
    element = "help-dialog"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = settings = self.studio.settings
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
        self.studio.notices.clear()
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
        abouts = (escape(_(kind.words.about)) for kind in self.studio.kinds)
        node("about").html("".join(f"<p>{about}</p>" for about in abouts if about))
        node("theme").fill(self._settings.theme)
        chosen = self._settings.language
        node("language").fill(chosen if chosen in LANGUAGES else "")
        node("help-says").text(self.studio.notices.in_dialog or "")
