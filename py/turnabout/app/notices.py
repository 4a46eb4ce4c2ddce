"""Messages for the user: problems, toasts and warnings."""

from typing import NamedTuple


class Toast(NamedTuple):
    text: str
    number: int  # so that the same text can be shown twice


class Notices:
    def __init__(self) -> None:
        self.problem = ""  # shown until the user does something else
        self.toast = Toast("", 0)
        self.in_dialog: str | None = None  # None while no dialog covers the other two
        self.dismissed_warning = "", 0  # with the count of refusals at the time

    def say(self, message: str) -> None:
        """Briefly confirms that something was done."""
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
