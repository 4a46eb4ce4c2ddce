"""The controls under "Improve the maze": what to keep, the level, pins and the measures."""

from functools import partial
from html import escape
from typing import Any, cast

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, reveal
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons, Markup
from turnabout.core.puzzle import Puzzle
from turnabout.draw.editing import Tool
from turnabout.draw.feature import DrawFeature
from turnabout.draw.maze.keeping import Keep
from turnabout.draw.maze.pins import PIN

_PIN = cast("Tool[Puzzle]", PIN)


class ImprovingControls:
    def __init__(self, context: Context, draw: DrawFeature) -> None:
        self._draw, self._loop = draw, context.loop
        self._measures = Buttons("measures", context)
        self._loop.listen(
            "keep", "change", lambda event: draw.choose_keep(Keep(event.target.value))
        )
        self._loop.listen("improve-level", "change", self._choose_level)
        for fold in ("improving", "measuring"):
            self._loop.listen(fold, "toggle", self._toggled)

    def commands(self) -> list[Command]:
        return [
            Command("improve", self._improve),
            Command("pin-signs", lambda: self._draw.editor.switch(_PIN)),
        ]

    def _improve(self) -> None:
        self._draw.improve()
        self._loop.after_render(lambda: reveal("verdict-card"))

    def _choose_level(self, event: Any) -> None:
        self._draw.level = event.target.value

    def _toggled(self, _event: Any) -> None:
        is_open = node("improving").element.open and node("measuring").element.open
        self._draw.editor.analysis.set_measuring(is_open)

    def render(self) -> None:
        draw, offered = self._draw, self._draw.keep_choices
        for keep in Keep:
            # Safari shows a hidden option.
            for attribute in ("hidden", "disabled"):
                node(f"keep-{keep.value}").attribute(attribute, None if keep in offered else "")
        node("keep").fill(draw.keep.value)
        node("keep-meaning").text(draw.keep.meaning)
        node("improve-level").fill(draw.level)
        node("pin-signs").show(Keep.ROUTE in offered)
        node("pin-signs").state("pressed", draw.editor.tool is _PIN)
        self._render_measures()

    def _render_measures(self) -> None:
        editor = self._draw.editor
        self._measures.show(
            [
                Button(
                    Markup(
                        f"<span>{escape(measure.name)}</span> <b>{escape(measure.value)}</b> "
                        f"<small>{escape(measure.meaning)}</small>"
                    ),
                    partial(editor.analysis.choose, at),
                    at == editor.analysis.chosen,
                )
                for at, measure in enumerate(editor.analysis.measures)
            ]
        )
