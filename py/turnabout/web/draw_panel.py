"""The panel for drawing: tools, the verdict, measures and changes to the whole board."""

from html import escape
from typing import Any

from turnabout.core.kind import Puzzle
from turnabout.core.text import one_line
from turnabout.studio.editor import Editor
from turnabout.studio.kinds import maze_shaped_like
from turnabout.studio.library import renamed
from turnabout.web.dom import icon, node
from turnabout.web.forms import Forms
from turnabout.web.page import Page
from turnabout.web.widgets import Button, Buttons


class DrawPanel:
    def __init__(self, page: Page) -> None:
        self._page, self._studio = page, page.studio
        self._tools, self._repairs, self._measures = (
            Buttons(node(name)) for name in ("tools", "repairs", "measures")
        )
        self._forms = Forms(page)
        self._unresized: tuple[Puzzle, Puzzle] | None = None  # before and after
        self._settings_shown: object = None
        studio = page.studio
        page.commands |= {
            "tool": lambda at: studio.editor.choose(studio.kind.TOOLS[int(at)]),
            "repair": lambda _: studio.editor.propose(),
            "apply": lambda _: studio.editor.apply(),
            "dismiss": lambda _: studio.editor.dismiss(),
            "measure": self._choose_measure,
            "rotate": lambda _: self._edit(studio.kind.rotate(studio.puzzle)),
            "mirror": lambda _: self._edit(studio.kind.mirror(studio.puzzle)),
            "clear": lambda _: self._edit(studio.kind.clear(studio.puzzle)),
            "grow": lambda side: self._move_edge(side, 1),
            "shrink": lambda side: self._move_edge(side, -1),
            "shape-a-maze": self._shape_a_maze,
        }
        page.listen(
            "name",
            "input",
            lambda _: studio.history.edit(renamed(studio.puzzle, node("name").value), "name"),
        )
        page.listen("name", "change", lambda _: studio.history.end_run())
        for name in ("rows", "cols"):
            page.listen(name, "change", self._resize)
            page.listen(name, "blur", self._stop_resizing)
        page.listen("settings", "change", self._set)
        page.listen("show-solution", "change", self._show_solution)
        page.listen("measuring", "toggle", lambda _: None)

    def _edit(self, puzzle: Puzzle) -> None:
        self._studio.history.edit(puzzle)

    def _resize(self, _: Any) -> None:
        # If the size is refused, the fields go back to the board's.
        node("rows").forget()
        node("cols").forget()
        self._page.problem = ""
        size = (node(name).number("The size") for name in ("rows", "cols"))
        # Every size that a spinner passes through is cut from the board that it started on.
        history = self._studio.history
        spinning = self._unresized and self._unresized[1] is history.puzzle
        first = self._unresized[0] if self._unresized and spinning else history.puzzle
        history.edit(self._studio.kind.resize(first, *size), run="resize")
        self._unresized = first, history.puzzle

    def _stop_resizing(self, _: Any) -> bool:
        self._unresized = None
        self._studio.history.end_run()
        return False

    def _move_edge(self, side: str, outward: int) -> None:
        puzzle = self._studio.puzzle
        top, bottom, left, right = (
            outward * (side == name) for name in ("top", "bottom", "left", "right")
        )
        self._edit(
            self._studio.kind.reframe(
                puzzle, range(-top, puzzle.rows + bottom), range(-left, puzzle.cols + right)
            )
        )

    def _set(self, event: Any) -> None:
        setting = self._studio.kind.SETTINGS[int(event.target.name)]
        self._settings_shown = None
        self._edit(setting.write(self._studio.puzzle, event.target.selectedIndex))

    def _show_solution(self, _: Any) -> None:
        self._studio.editor.show_solution = node("show-solution").checked

    def _choose_measure(self, at: str) -> None:
        analysis = self._studio.editor.analysis
        analysis.chosen = None if analysis.chosen == int(at) else int(at)
        self._studio.editor.dismiss()

    def _shape_a_maze(self, _: str) -> None:
        puzzle: Any = self._studio.puzzle
        self._studio.jobs.start("shape", maze_shaped_like(puzzle), self._studio.keep)

    def render(self) -> None:
        editor, kind, puzzle = self._studio.editor, self._studio.kind, self._studio.puzzle
        self._tools.show(
            [
                Button(
                    icon(tool.name) + tool.name,
                    f"tool:{at}",
                    tool is editor.tool,
                    title=f"{tool.name} ({at + 1})",
                )
                for at, tool in enumerate(kind.TOOLS)
            ]
        )
        self._render_verdict(editor)
        node("show-solution").tick(editor.show_solution)
        if one_line(node("name").value) != puzzle.name:
            node("name").element.value = puzzle.name
        for name, label, size in zip(
            ("rows", "cols"), kind.SIZE_LABELS, (puzzle.rows, puzzle.cols), strict=True
        ):
            node(f"{name}-label").text(label)
            node(name).attribute("max", str(kind.SIDE))
            node(name).fill(str(size))
        self._render_settings()
        self._render_measures(editor)
        self._forms.render()

    def _render_verdict(self, editor: Editor) -> None:
        study, buttons = editor.analysis.study, []
        verdict, detail, works = study.verdict, study.detail, study.works
        if editor.exhibit and editor.can_apply:
            verdict, detail, works = editor.exhibit.summary, "", True
            buttons = [Button("Apply", "apply", look="primary"), Button("Cancel", "dismiss")]
        elif self._studio.jobs.running("repair"):
            buttons = [Button("Working… Cancel", "dismiss")]
        elif study.repair:
            buttons = [Button(study.repair.label, "repair")]
        node("verdict").text(verdict)
        node("verdict").state("busy", not editor.analysis.current)
        node("verdict-detail").text(detail)
        node("verdict-card").attribute("class", "card" if works else "card trouble")
        self._repairs.show(buttons)

    def _render_settings(self) -> None:
        settings = self._studio.kind.SETTINGS
        choices = [setting.read(self._studio.puzzle) for setting in settings]
        if (settings, choices) == self._settings_shown:
            return
        self._settings_shown = settings, choices
        node("settings").html(
            "".join(
                f'<label><span>{setting.label} <small>({setting.meaning})</small></span><select name="{at}">'
                f"{''.join(f'<option>{option}' for option in setting.options)}</select></label>"
                for at, setting in enumerate(settings)
            )
        )
        fields = node("settings").element.querySelectorAll("select")
        for field, choice in zip(fields, choices, strict=True):
            field.selectedIndex = choice

    def _render_measures(self, editor: Editor) -> None:
        analysis = editor.analysis
        analysis.measuring = node("measuring").element.open
        editor.sync()
        self._measures.show(
            [
                Button(
                    f"<span>{name}</span> <b>{value}</b> <small>{escape(meaning)}</small>",
                    f"measure:{at}",
                    at == analysis.chosen,
                )
                for at, (name, value, meaning, _) in enumerate(analysis.measures)
            ]
        )


create = DrawPanel
