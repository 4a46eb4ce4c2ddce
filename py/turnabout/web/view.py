"""A part of the page. It knows the studio, and no other view."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from turnabout.studio.studio import Studio
from turnabout.web.commands import Command, Commands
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
