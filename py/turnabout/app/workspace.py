"""The workspace: the only way to change what is on screen, or the puzzle in it."""

from collections.abc import Callable

from turnabout.app.documents import Document, Documents
from turnabout.app.notices import Notices
from turnabout.app.opening import blank_board, first_puzzle
from turnabout.app.screen import Dialog, Flyout, Origin, Panel, Preview, Screen, Subject
from turnabout.core.drawing import Proposal
from turnabout.core.kind import Kind
from turnabout.core.lesson import Page
from turnabout.core.links import EDIT, PLAY, WATCH, Link, game_or_first
from turnabout.core.messages import _
from turnabout.core.puzzle import (
    Puzzle,
    labelled_like,
    renamed,
    same_but_for_labels,
    with_safe_name,
)
from turnabout.core.seeded_names import has_generated_name
from turnabout.core.sets import Member
from turnabout.kinds import KINDS, LINKS


class Workspace:
    def __init__(self, documents: Documents, notices: Notices, first: Screen) -> None:
        self._documents, self._notices = documents, notices
        self._last_screens: dict[str, Screen] = {}
        self._last_games: dict[str, str] = {}
        self._offer: tuple[Puzzle, Proposal[Puzzle]] | None = None  # the latest, with its puzzle
        # Called on every change, with whether it is to another puzzle.
        self.changed: Callable[[bool], None] = lambda moved: None
        # Where an edit to a set's puzzle goes, if the set is the user's own.
        self.document_for: Callable[[Member], Document | None] = lambda member: None
        self.panel_under_lesson: Panel | None = None
        self._screen = first
        self._show(first)

    @property
    def screen(self) -> Screen:
        return self._screen

    @property
    def puzzle(self) -> Puzzle:
        return self._screen.subject.puzzle

    @property
    def kind(self) -> Kind[Puzzle]:
        return KINDS.of(self.puzzle)

    @property
    def document(self) -> Document | None:
        return subject if isinstance(subject := self._screen.subject, Document) else None

    @property
    def member(self) -> Member | None:
        return subject.member if isinstance(subject := self._screen.subject, Preview) else None

    @property
    def playing(self) -> bool:
        return self._screen.mode not in (EDIT, WATCH)

    @property
    def drawing(self) -> bool:
        return self._screen.mode == EDIT and not self._screen.lesson

    def game_of(self, kind: Kind[Puzzle]) -> str:
        """The mode that Play leads to: the game played last, or else the first."""
        if kind is self.kind and not self.playing and kind.codec.mask(self.puzzle):
            return PLAY  # clues are hidden for that one
        return game_or_first(kind, self._last_games.get(kind.id, ""))

    def unchanged(self, but_for_labels: bool = False) -> Callable[[], bool]:
        """Returns a check that the same puzzle is still on screen, in the same mode and panel.

        The labels are its name, author and note.
        """
        here, puzzle = self._screen, self.puzzle
        if but_for_labels:
            return lambda: (
                (self._screen[1:4], self._screen.visit) == (here[1:4], here.visit)
                and same_but_for_labels(self.puzzle, puzzle)
            )
        return lambda: self._screen[:4] == here[:4] and self.puzzle is puzzle

    def _show(self, screen: Screen, edited: bool = False) -> None:
        moved = not edited and screen.subject.puzzle is not self.puzzle
        self._screen = screen._replace(proposal=None, can_apply=False)
        self._last_screens[self.puzzle.kind] = screen
        if self.playing:
            self._last_games[self.puzzle.kind] = screen.mode
        self._notices.in_dialog = (self._notices.in_dialog or "") if screen.dialog else None
        self.changed(moved)

    # Which puzzle

    def open(self, subject: Subject, mode: str = EDIT, panel: Panel | None = None) -> None:
        """Back then leads to the puzzle before."""
        self.end_run()
        moved = subject is not self._screen.subject
        self._show(Screen(subject, mode, panel, visit=self._screen.visit + moved))

    def replace(self, subject: Subject, mode: str = EDIT, panel: Panel | None = None) -> None:
        """Like `open`, but Back does not stop at the puzzle before."""
        self.end_run()
        self._show(Screen(subject, mode, panel, visit=self._screen.visit))

    def preview(
        self,
        puzzle: Puzzle,
        origin: Origin,
        mode: str = EDIT,
        panel: Panel | None = None,
        member: Member | None = None,
    ) -> None:
        """Previews of one origin in a row all close to what was there before the first."""
        here = self._screen.subject
        in_a_row = isinstance(here, Preview) and here.origin is origin and here.behind
        preview = Preview(with_safe_name(puzzle), origin, in_a_row or self._screen, member)
        # Judge text changes with every key, and its own list leads to its other puzzles.
        go = self.replace if in_a_row and origin is Origin.JUDGE_TEXT and panel else self.open
        go(preview, mode, panel)

    def open_member(self, member: Member, mode: str, panel: Panel | None = None) -> None:
        if member == self.member:
            self.open(self._screen.subject, mode, panel)
        else:
            self.preview(member.puzzle, Origin.SET, mode, panel, member)

    def set_member(self, member: Member | None) -> None:
        """Updates the position in its set of the preview on the board, or clears it."""
        if isinstance(here := self._screen.subject, Preview):
            self.swap_subject(Preview(here.puzzle, here.origin, here.behind, member))

    def open_link(self, link: Link, member: Member | None, panel: Panel | None = None) -> None:
        if member:
            self.open_member(member, link.mode, panel)
            return
        is_here = LINKS.same(link.puzzle, self.puzzle) and not self.member
        here = self._screen.subject if is_here else None
        own = here if isinstance(here, Document) else self._documents.find(link.puzzle)
        if subject := own or here:
            self.open(subject, link.mode, panel)
        else:
            self.preview(link.puzzle, Origin.LINK, link.mode, panel)

    def open_blank(self, rows: int, cols: int) -> None:
        self.open(Preview(self.kind.blank(rows, cols), Origin.BLANK))

    def open_as_own(self, puzzle: Puzzle) -> None:
        self.open(self._documents.own(puzzle))

    def keep(self) -> None:
        """Edits the puzzle on the board. A preview becomes the user's document at once."""
        self.replace(self.document or self._documents.own(self.puzzle))

    @property
    def can_close_preview(self) -> bool:
        return isinstance(subject := self._screen.subject, Preview) and subject.behind is not None

    def close_preview(self) -> None:
        if isinstance(subject := self._screen.subject, Preview) and (behind := subject.behind):
            self.open(self._as_it_is_now(behind.subject), behind.mode)

    def set_kind(self, kind: Kind[Puzzle]) -> None:
        if kind is self.kind:
            return
        mode = self.game_of(kind) if self.playing else self._screen.mode
        if last := self._last_screens.get(kind.id):
            subject = self._as_it_is_now(last.subject)
            # Any other mode would give away the answer of someone else's puzzle.
            mode = last.mode if isinstance(subject, Preview) and last.mode in kind.games else mode
        else:
            subject = opening_subject(kind, self._documents)
        self.open(subject, mode, self._screen.panel)

    def _as_it_is_now(self, subject: Subject) -> Subject:
        """A deleted document is replaced by the latest of its kind."""
        if isinstance(subject, Preview) or self._documents.follow(subject):
            return subject
        kind = KINDS.of(subject.puzzle)
        return self._documents.latest(kind.id) or Preview(blank_board(kind), Origin.BLANK)

    def swap_subject(self, subject: Subject | None = None) -> None:
        """After a delete, or its undoing: change the puzzle beneath the dialog."""
        subject = subject or self._as_it_is_now(self._screen.subject)
        self._show(self._screen._replace(subject=subject))

    def follow_other_tabs(self) -> None:
        subject, before = self._screen.subject, self.puzzle
        self._documents.follow_all()
        if isinstance(subject, Preview):
            if subject.origin is Origin.DELETED and (restored := self._documents.find(before)):
                self.swap_subject(restored)
                self._notices.clear()
        elif not self._documents.follow(subject):
            # It stays on the board, which may now hold the only copy.
            self.swap_subject(Preview(before, Origin.DELETED))
            self._notices.complain(
                _("This puzzle was deleted in another tab. An edit here saves it as a new one.")
            )
        elif self.puzzle is not before:
            self._show(self._screen)

    # Which mode, panel and dialog

    def set_mode(self, mode: str) -> None:
        if self._screen.can_apply and mode != EDIT:
            self._notices.say(_("This is without the preview. Under Draw you can still apply it."))
        self.replace(self._screen.subject, mode)

    def play(self) -> None:
        self.set_mode(self.game_of(self.kind))

    def set_panel(self, panel: Panel | None) -> None:
        self.replace(self._screen.subject, self._screen.mode, panel)

    def open_lesson(self, page: Page = Page.CONTENTS) -> None:
        self.end_run()
        screen = self._screen
        if not screen.lesson:
            self.panel_under_lesson = screen.panel
        self._show(Screen(screen.subject, screen.mode, lesson=page, visit=screen.visit))

    def close_lesson(self) -> None:
        if self._screen.lesson:
            self.set_panel(self.panel_under_lesson)

    def set_dialog(self, dialog: Dialog | None) -> None:
        self._screen = self._screen._replace(dialog=dialog, flyout=None)
        self._notices.in_dialog = "" if dialog else None
        self.changed(False)

    def set_flyout(self, flyout: Flyout | None) -> None:
        self._screen = self._screen._replace(flyout=flyout)

    # Proposals

    def propose(self, proposal: Proposal[Puzzle], can_apply: bool = False) -> None:
        self._screen = self._screen._replace(proposal=proposal, can_apply=can_apply)
        if can_apply:
            self._offer = self.puzzle, proposal
        self.changed(False)

    @property
    def has_dismissed_proposal(self) -> bool:
        """Whether an edit was proposed for this puzzle, and closed with no yes or no."""
        is_for_this = self._offer and same_but_for_labels(self._offer[0], self.puzzle)
        return bool(is_for_this and not self._screen.proposal)

    def propose_again(self) -> None:
        if self._offer and self.has_dismissed_proposal:
            self.propose(self._offer[1], can_apply=True)

    def decline(self) -> None:
        self._offer = None
        self.dismiss()

    def dismiss(self) -> None:
        self._show(self._screen)

    def apply(self) -> None:
        if self._screen.proposal and self._screen.can_apply:
            self.edit(labelled_like(self._screen.proposal.puzzle, self.puzzle))
        self.decline()

    # Edits

    def edit(self, puzzle: Puzzle, run: object = None) -> None:
        if puzzle != self.puzzle:
            before, document = self._screen, self.document
            is_relabelled = same_but_for_labels(puzzle, self.puzzle)
            if self.member and (document := self.document_for(self.member)):
                puzzle = self._with_private_of(document.puzzle, puzzle)
            if not (document and puzzle.name == document.item.typed_name):
                puzzle = self._without_stale_name(puzzle, self.before(run))
            if (mask := self.kind.codec.mask)(self.puzzle) and not mask(puzzle):
                self._notices.say(
                    _("All the description's letters show now. Undo hides them again.")
                )
            document = document or self._documents.create(self.puzzle)
            self._documents.edit(document, puzzle, run)
            self._show(self._screen._replace(subject=document), edited=True)
            if is_relabelled and before.proposal:
                self.propose(before.proposal, before.can_apply)

    def _without_stale_name(self, edited: Puzzle, old: Puzzle) -> Puzzle:
        """A generated name goes when the board changes."""
        is_generated = has_generated_name(old, self.kind.words.generated)
        if is_generated and edited.name == old.name:
            return edited if LINKS.same(labelled_like(edited, old), old) else renamed(edited, "")
        return edited

    def _with_private_of(self, own: Puzzle, edited: Puzzle) -> Puzzle:
        """A set's copy lacks what only the library keeps, and that is numbered by the board's size."""
        same_size = (own.rows, own.cols) == (edited.rows, edited.cols)
        return LINKS.with_private(edited, LINKS.private(own)) if same_size else edited

    def before(self, run: object) -> Puzzle:
        return self.document.history.before(run) if self.document else self.puzzle

    def end_run(self) -> None:
        if self.document:
            self.document.history.end_run()

    @property
    def can_undo(self) -> bool:
        return self.drawing and bool(self.document and self.document.history.can_undo)

    @property
    def can_redo(self) -> bool:
        return self.drawing and bool(self.document and self.document.history.can_redo)

    def undo(self) -> None:
        if self.document and self.can_undo:
            self._documents.undo(self.document)
            self._show(self._screen)

    def redo(self) -> None:
        if self.document and self.can_redo:
            self._documents.redo(self.document)
            self._show(self._screen)


def opening_subject(kind: Kind[Puzzle], documents: Documents) -> Subject:
    return documents.latest(kind.id) or Preview(first_puzzle(kind), Origin.EXAMPLE)
