"""What the page has to tell the user, apart from the puzzle."""

from typing import NamedTuple


class Toast(NamedTuple):
    text: str
    number: int  # so that the same words can be said twice


class Notices:
    def __init__(self) -> None:
        self.problem = ""  # stands until the user goes on to something else
        self.toast = Toast("", 0)
        self.in_dialog: str | None = None  # None while no dialog covers the other two
        self.dismissed_warning = "", 0  # with the count of refusals at the time

    def say(self, message: str) -> None:
        """A passing word that something was done."""
        if self.in_dialog is None:
            self.toast = Toast(message, self.toast.number + 1)
        else:
            self.in_dialog = message

    def complain(self, message: str) -> None:
        if self.in_dialog is None:
            self.problem = message
        else:
            self.in_dialog = message

    def clear(self) -> None:
        self.problem = ""
        self.in_dialog = self.in_dialog and ""
