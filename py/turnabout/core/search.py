"""The result of a breadth-first search, for either puzzle."""

from typing import Protocol

START = -1  # the parent of a state that the search began with


class Parents(Protocol):
    """A list or a dict: the state from which each state was reached."""

    def __getitem__(self, state: int, /) -> int: ...
    def __setitem__(self, state: int, parent: int, /) -> None: ...


class SearchTree:
    order: list[int]  # every state that was queued
    parent: Parents
    goal: int | None = None  # the state at which it stopped

    def path_to(self, state: int) -> list[int]:
        """The states from the start to this one."""
        parent, path = self.parent, []
        while state >= 0:
            path.append(state)
            state = parent[state]
        path.reverse()
        return path
