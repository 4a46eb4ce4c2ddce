"""A part of the page. It knows the studio, and no other view."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from turnabout.studio.studio import Studio
from turnabout.web.commands import Command, Commands
from turnabout.web.dom import node
from turnabout.web.loop import Loop


class Context(NamedTuple):
    studio: Studio
    loop: Loop
    commands: Commands


class View(ABC):
    element = ""  # the id of a panel's section, or of a dialog

    def __init__(self, context: Context) -> None:
        self.studio, self.loop = context.studio, context.loop
        self.workspace = context.studio.workspace

    def commands(self) -> list[Command]:
        return []

    def prepare(self) -> None:
        """Start the jobs that draw images for `render` to show."""

    @abstractmethod
    def render(self) -> None:
        """Reads the studio, and changes only the document."""


class Mounted:
    """A view with its commands declared."""

    def __init__(self, make: Callable[[Context], View], context: Context) -> None:
        self.view = make(context)
        commands = self.view.commands()
        context.commands.declare(commands)
        self._switched = [(node(one.button), one.enabled) for one in commands if one.enabled]

    def render(self) -> None:
        self.view.prepare()
        self.view.render()
        for button, enabled in self._switched:
            button.state("disabled", not enabled())
