"""The question before an answer is shown."""

from functools import partial

from turnabout.web.commands import Command
from turnabout.web.view import View


class SpoilerDialog(View):
    element = "spoiler-dialog"

    def commands(self) -> list[Command]:
        return [
            Command("keep-playing", partial(self.workspace.set_dialog, None)),
            Command("show-answer", self.studio.spoilers.agree),
        ]

    def render(self) -> None:
        """Its text never changes."""
