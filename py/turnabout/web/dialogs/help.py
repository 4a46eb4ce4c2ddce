"""What each kind of puzzle is, the shortcuts, and the choice of colours."""

from turnabout.core.messages import _, sentences
from turnabout.web.dom import node
from turnabout.web.view import Context, View


class HelpDialog(View):
    element = "help-dialog"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings = self.studio.settings
        self.loop.listen("theme", "change", lambda event: settings.set_theme(event.target.value))

    def render(self) -> None:
        node("about").text(sentences(*(_(kind.words.about) for kind in self.studio.kinds)))
        node("theme").fill(self.studio.settings.theme)
