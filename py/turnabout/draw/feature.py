"""The draw feature, as the app and the other features see it."""

from collections.abc import Callable

from turnabout.app.app import App
from turnabout.app.features import Draw, Feature, Sampler
from turnabout.app.opening import first_puzzle
from turnabout.app.screen import Dialog
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.draw.editor import Editor
from turnabout.draw.maze import keeping
from turnabout.draw.maze.keeping import Keep
from turnabout.draw.picture.image_import import ImageImport
from turnabout.draw.picture.smudging import Smudging
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import KINDS
from turnabout.maze.model import Maze


class DrawFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._workspace, self.viewport = app.workspace, app.viewport
        self._editors: dict[str, Editor] = {}
        self._first_puzzles = [first_puzzle(kind) for kind in KINDS] if app.is_new_user else []
        self.wants_more = False  # than the few controls that the welcome has
        self.level = "expert"  # the one level that never makes a maze easier
        self._keep: tuple[int, list[Keep], Keep] | None = None  # after what it was chosen for
        self.image_import: ImageImport | None = None

    @property
    def editor(self) -> Editor:
        """Each kind has its own, which keeps its tool while another kind or mode is on."""
        app, kind_id = self._app, self._workspace.puzzle.kind
        if kind_id not in self._editors:
            self._editors[kind_id] = Editor(
                app.workspace, app.viewport, app.jobs, app.store, app.tab_store
            )
        return self._editors[kind_id]

    @property
    def smudging(self) -> Smudging:
        return self.editor.smudging

    def controller(self) -> Editor:
        return self.editor

    def reword(self) -> None:
        self.editor.notations.reword()
        self.editor.smudging.reword()

    @property
    def welcome(self) -> str:
        """The rule, while a new user has the first puzzle on the board and has not drawn on it."""
        workspace = self._workspace
        is_first = not workspace.document and workspace.puzzle in self._first_puzzles
        return _(workspace.kind.welcome.rule) if is_first else ""

    def start_playing(self) -> None:
        self._app.features.play.play_first()

    def play_today(self) -> None:
        self._app.features.play.play_today()

    def fault_of(self, puzzle: Puzzle) -> Job[str | None]:
        verdict = yield from EDITING[puzzle.kind].verdict(puzzle)
        return None if verdict.works else verdict.summary

    def summary(self) -> str:
        analysis = self.editor.analysis
        return analysis.verdict.summary if analysis.current else _("Solving…")

    def grade(self) -> str:
        analysis = self.editor.analysis
        return analysis.grade if analysis.current else ""

    @property
    def keep(self) -> Keep:
        """The user's choice lasts while this maze is on the board, and of the same sort."""
        visit, offered = self._workspace.screen.visit, self.keep_choices
        return self._keep[2] if self._keep and self._keep[:2] == (visit, offered) else offered[0]

    @property
    def keep_choices(self) -> list[Keep]:
        maze = self._workspace.puzzle
        assert isinstance(maze, Maze)
        return keeping.choices(maze)

    def choose_keep(self, keep: Keep) -> None:
        self._keep = self._workspace.screen.visit, self.keep_choices, keep

    def improve(self) -> None:
        self.editor.improving.start(self.keep, self.level)

    def paste_part(self, text: str) -> bool:
        editor = self.editor
        if part := editor.selection.read_copy(text):
            self._workspace.set_panel(None)
            editor.choose(editor.selection.tool)
            editor.selection.paste(part, editor.cursor[:2] if editor.cursor_shown else (0, 0))
            self._app.notices.say(_("Pasted. Drag it into place."))
        return bool(part)

    def import_image(self, name: str, sample: Sampler) -> None:
        self.image_import = ImageImport(self._workspace, name, sample)
        self._workspace.set_dialog(Dialog.IMAGE)


FEATURE: Callable[[App], Draw] = DrawFeature
