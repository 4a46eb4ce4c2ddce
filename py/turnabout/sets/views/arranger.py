"""The controls for ordering a set's puzzles, and for adding more."""

from functools import partial

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import focus, node
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons, with_icon
from turnabout.app.page.widgets.cards import Cards
from turnabout.app.set_progress import Card
from turnabout.app.storage.results import Grade
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import numbered
from turnabout.kinds import KINDS
from turnabout.sets.feature import SetsFeature

_BUTTONS_A_ROW = 4


class SetArranger:
    def __init__(self, context: Context, sets: SetsFeature) -> None:
        self._sets, self._overview, self._arranging = sets, sets.overview, sets.arranging
        self._rows, self._offers = Buttons("set-rows", context), Buttons("set-offers", context)
        self._cards = Cards(context, "set-arranger", sets.opening_scene, self._may_show)

    def _may_show(self, entry: Card) -> bool:
        return entry.puzzle not in self._overview.secrets

    def commands(self) -> list[Command]:
        arranging = self._arranging
        return [
            Command("set-undo", arranging.undo, enabled=lambda: arranging.can_undo),
            Command("set-more-offers", lambda: self._sets.saved_puzzles.show_more()),
        ]

    def _offered(self) -> list[tuple[Card, str]]:
        offered = self._sets.offered()
        return [
            (Card(one, self._state(one, key), Grade.UNSOLVED, KINDS.title(one)), key)
            for one, key in offered
        ]

    def _position(self, puzzle: Puzzle, key: str) -> int | None:
        own, puzzles = self._overview.own, self._overview.puzzles.puzzles
        sources = [slot.source for slot in own.slots] if own else []
        if key and key in sources:
            return sources.index(key)
        return puzzles.index(puzzle) if puzzle in puzzles else None

    def _state(self, puzzle: Puzzle, key: str) -> str:
        if (at := self._position(puzzle, key)) is not None:
            return _("Number {number} in the set").format(number=at + 1)
        return _("In your library") if key else _("On the board")

    def _toggle(self, puzzle: Puzzle, key: str) -> None:
        if (at := self._position(puzzle, key)) is None:
            self._arranging.add(puzzle, key)
        else:
            self._arranging.remove(at)

    def _move(self, at: int, by: int) -> None:
        """The focus goes with the puzzle, so that a key can move it on."""
        self._arranging.move(at, by)
        button = _BUTTONS_A_ROW * (at + by) + 1 + (by > 0)
        for moved in self._rows.nodes[button : button + 1]:
            focus(moved.element)

    def prepare(self) -> None:
        offered = [entry for entry, _key in self._offered()]
        self._cards.prepare(self._overview.entries + offered)

    def render(self) -> None:
        entries = self._overview.entries
        self._rows.show([one for at, entry in enumerate(entries) for one in self._row(at, entry)])
        self._offers.show(
            [
                Button(
                    self._cards.card(entry),
                    partial(self._toggle, entry.puzzle, key),
                    self._position(entry.puzzle, key) is not None,
                )
                for entry, key in self._offered()
            ]
        )
        node("set-more-offers").show(self._sets.saved_puzzles.has_more)

    def _row(self, at: int, entry: Card) -> list[Button]:
        name = numbered(at + 1, KINDS.title(entry.puzzle) if self._may_show(entry) else entry.name)
        card = self._cards.card(Card(entry.puzzle, _("Edit"), Grade.UNSOLVED, name))

        def icon(shape: str, label: str, run: partial[None], enabled: bool = True) -> Button:
            said = label.format(name=name)
            return Button(with_icon(shape, ""), run, None, enabled, "icon", said, said)

        is_last = at == len(self._overview.entries) - 1
        return [
            Button(card, partial(self._arranging.edit, at), look="quiet puzzle"),
            icon("forward", _("Move up {name}"), partial(self._move, at, -1), at > 0),
            icon("down", _("Move down {name}"), partial(self._move, at, 1), not is_last),
            icon("close", _("Remove {name}"), partial(self._arranging.remove, at)),
        ]
