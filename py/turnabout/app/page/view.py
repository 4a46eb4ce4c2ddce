"""The base class for views. Each sees only its own feature's state and the page's services."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from turnabout.app.notices import Notices
from turnabout.app.page.commands import Command, Commands
from turnabout.app.page.dom import node
from turnabout.app.page.loop import Loop
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Dialog, Panel
from turnabout.app.storage.settings import Settings
from turnabout.app.storage.store import Store
from turnabout.app.workspace import Workspace
from turnabout.core.lesson import Page

S = TypeVar("S")


class Context(NamedTuple):
    loop: Loop
    commands: Commands
    workspace: Workspace
    notices: Notices
    jobs: Scheduler
    settings: Settings
    store: Store


class View(ABC, Generic[S]):
    # A mode, a panel, the lesson's pages or a dialog, and its element's id. With none, it always shows.
    shown_for: str | Panel | type[Page] | Dialog | None = None
    element = ""

    def __init__(self, context: Context, state: S) -> None:
        self.context, self.state = context, state
        self.loop, self.workspace, self.notices = context.loop, context.workspace, context.notices

    def commands(self) -> list[Command]:
        return []

    def prepare(self) -> None:
        """Start the jobs that draw images for `render` to show."""

    @abstractmethod
    def render(self) -> None:
        """Reads the state, and changes only the document."""


class Mounted:
    """A view with its commands declared."""

    def __init__(self, view: View[S]) -> None:
        self.element, self._prepare, self._render = view.element, view.prepare, view.render
        commands = view.commands()
        view.context.commands.declare(commands)
        self._switched = [(node(one.button), one.enabled) for one in commands if one.enabled]

    def render(self) -> None:
        self._prepare()
        self._render()
        for button, enabled in self._switched:
            button.state("disabled", not enabled())
