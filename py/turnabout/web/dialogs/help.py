"""What each kind of puzzle is, the shortcuts, and the choice of colours."""

from html import escape

from turnabout.core.messages import _
from turnabout.web.dom import node
from turnabout.web.view import Context, View


class HelpDialog(View):
    element = "help-dialog"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings = self.studio.settings
        self.loop.listen("theme", "change", lambda event: settings.set_theme(event.target.value))

    def render(self) -> None:
        abouts = (escape(_(kind.words.about)) for kind in self.studio.kinds)
        node("about").html("".join(f"<p>{about}</p>" for about in abouts if about))
        node("theme").fill(self.studio.settings.theme)
