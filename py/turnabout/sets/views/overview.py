"""A set: what is solved, the ways to hand it out, and arranging one's own."""

from functools import partial
from typing import Any

from turnabout.app import set_progress
from turnabout.app.page.address_bar import full_page
from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.files import download
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons, Markup
from turnabout.app.page.widgets.cards import Cards
from turnabout.app.screen import Dialog
from turnabout.core import limits
from turnabout.core.file_names import named
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.puzzle import one_line
from turnabout.core.sets import shown_title
from turnabout.kinds import KINDS
from turnabout.sets.feature import SetsFeature
from turnabout.sets.views.arranger import SetArranger

# Chat and mail may cut a link that is longer.
_SAFE_LENGTH = 4000


class SetDialog(View[SetsFeature]):
    shown_for, element = Dialog.SET, "set-dialog"

    def __init__(self, context: Context, state: SetsFeature) -> None:
        super().__init__(context, state)
        self._overview, self._arranging = self.state.overview, self.state.arranging
        self._filling = self.state.filling
        self._views, self._games, self._puzzles = (
            Buttons(parent, context) for parent in ("set-views", "set-games", "set-puzzles")
        )
        self._cards, self._arranger = (
            Cards(context, "set", state.opening_scene),
            SetArranger(context, state),
        )
        self.loop.listen(
            "set-name", "input", lambda event: self._arranging.rename(event.target.value)
        )
        self.loop.listen("set-link", "focus", lambda event: event.target.select())
        # The user may have folded it, and the next set that is shown decides anew.
        self.loop.listen("set-dialog", "close", lambda _event: node("set-sharing").forget("open"))
        self.loop.listen("set-dialog", "keydown", self._undo_by_key)

    def _undo_by_key(self, event: Any) -> object:
        is_undo = getattr(event, "key", "") == "z" and (event.ctrlKey or event.metaKey)
        if not (is_undo and self._overview.arranging) or event.target.matches("input"):
            return IGNORED
        self._arranging.undo()
        return None

    def commands(self) -> list[Command]:
        overview, notices = self._overview, self.notices
        return [
            *self._arranger.commands(),
            Command("close-set", partial(self.workspace.set_dialog, None)),
            Command("set-play", overview.carry_on, enabled=self._is_ready),
            Command(
                "set-print",
                self.state.print,
                enabled=lambda: self._is_ready() or bool(overview.obstacle),
            ),
            Command("set-keep", lambda: overview.keep(overview.puzzles)),
            Command("set-stop", self._filling.stop),
            Command(
                "set-copy",
                lambda: copy(self._link, notices, _("Link copied.")),
                enabled=self._is_ready,
            ),
            Command("set-file", self._save_file, enabled=self._is_ready),
        ]

    def _is_ready(self) -> bool:
        return bool(self._overview.fragment) and self._filling.fraction is None

    @property
    def _link(self) -> str:
        return full_page() + self._overview.fragment if self._is_ready() else ""

    def _save_file(self) -> None:
        download(
            named("set", self._overview.puzzles.title, ".txt"), self._link + "\n", "text/plain"
        )
        self.notices.say(_("Downloaded. To open the file, drop it on this page."))

    def _set_arranging(self, arranging: bool) -> None:
        self._overview.set_arranging(arranging)
        if arranging:
            self.state.saved_puzzles.start_afresh()

    def prepare(self) -> None:
        overview = self._overview
        if overview.arranging:
            self._arranger.prepare()
        else:
            self._cards.prepare(overview.entries)

    def render(self) -> None:
        overview, filled = self._overview, self._filling.fraction
        node("set-title").text(
            _("Your set") if overview.own else shown_title(overview.puzzles.title)
        )
        node("set-name-label").show(overview.own)
        node("set-name").fill(overview.puzzles.title, tidied=one_line)
        node("set-views").show(overview.own)
        self._views.show(
            [
                Button(
                    label,
                    partial(self._set_arranging, one),
                    one == overview.arranging,
                    filled is None,
                )
                for one, label in ((False, _("Play and share")), (True, _("Add and arrange")))
            ]
        )
        node("set-says").text(sentences(self._status(), self.context.store.warning))
        node("set-stop").show(filled is not None)
        node("set-undo").show(overview.arranging)
        node("set-progress").attribute("style", "visibility: hidden" if filled is None else None)
        node("set-progress").attribute("value", f"{filled or 0:.2f}")
        node("set-arranging").show(overview.arranging)
        node("set-playing").show(not overview.arranging)
        if overview.arranging:
            self._arranger.render()
        else:
            self._render_sharing()
            self._render_puzzles()

    def _status(self) -> str:
        overview, count = self._overview, len(self._overview.entries)
        if self._filling.fraction is not None:
            return _("Generating puzzle {number}…").format(number=count + 1)
        if said := self.notices.in_dialog or overview.obstacle:
            return said
        if not count:
            return _("No puzzles yet.")
        if overview.arranging:
            return ngettext("{count:,} puzzle.", "{count:,} puzzles.", count).format(count=count)
        return set_progress.tally(overview.entries)

    def _render_sharing(self) -> None:
        overview, link = self._overview, self._link
        exercises = KINDS.exercises(overview.puzzles.puzzles)
        node("set-games-row").show(exercises)
        node("set-warning").text(overview.warning)
        node("set-sharing").attribute("open", None if overview.is_for_playing else "")
        self._games.show(
            [
                Button(label, partial(overview.set_game, mode), mode == overview.puzzles.game)
                for mode, label in exercises.items()
            ]
        )
        node("set-keep").show(not overview.own)
        node("set-link").fill(link)
        limit = _("A set holds up to {limit} puzzles.").format(limit=limits.SET_PUZZLES)
        advice = _("The whole set is in the link, and in the file; nothing is uploaded.")
        if len(link) > _SAFE_LENGTH:
            advice = _(
                "At {length:,} characters, the link may be cut by chat or mail. The file is safer."
            )
        node("set-advice").text(sentences(advice.format(length=len(link)), limit))

    def _render_puzzles(self) -> None:
        overview, member, ready = self._overview, self.workspace.member, self._is_ready()
        following = set_progress.first_unsolved(overview.entries)
        node("set-play").text(
            _("Continue with puzzle {number}").format(number=following + 1)
            if following
            else _("Play")
        )
        current = member.at if member and member.of == overview.puzzles else None
        self._puzzles.show(
            [
                Button(
                    Markup(f'<span class="number">{at + 1}</span> {self._cards.card(entry)}'),
                    partial(overview.play, at),
                    enabled=ready,
                    look="current" if at == current else None,
                )
                for at, entry in enumerate(overview.entries)
            ]
        )
