"""The panel for watching a search."""

from contextlib import suppress
from functools import cache, partial
from html import escape
from typing import Any

from pyodide.ffi import JsException
from pyscript import document

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import focus, node
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.page.widgets.paged_list import PagedList, numbered
from turnabout.app.screen import Panel
from turnabout.app.thumbnails import swatch
from turnabout.core.links import EDIT, WATCH
from turnabout.core.messages import _, pgettext
from turnabout.core.replay import Code, Legend, Replay
from turnabout.learn.exhibits import with_distance
from turnabout.learn.feature import LearnFeature
from turnabout.learn.watcher import SPEEDS, Algorithm, Watcher

# How many entries fit, at a desk and in a lecture.
_QUEUE_SHOWN, _QUEUE_PRESENTED = 40, 12
_LINES_SHOWN, _LINES_PRESENTED = 40, 18
_INDENTS = {Code.TAKE: 1, Code.GOAL: 1, Code.EXITS: 1, Code.ADD: 2}


class WatchPanel(View[LearnFeature]):
    shown_for, element = WATCH, "watch-panel"

    def __init__(self, context: Context, state: LearnFeature) -> None:
        super().__init__(context, state)
        listen = self.loop.listen
        self._lines = PagedList("replay-lines", context, lambda at: self._watcher.go_to(at))
        listen("scrubber", "input", lambda event: self._watcher.go_to(int(event.target.value)))
        listen("speed", "input", self._set_speed)
        listen("replay-switch", "change", lambda event: self._watcher.switch(event.target.checked))
        listen("show-tree", "change", self._set_tree)
        listen(document, "fullscreenchange", self._screen_changed)
        self._algorithms = Buttons("replay-algorithms", context)
        # Another panel may take this one's place, and then only the loop still renders.
        self.loop.renderers.append(self._leave_full_screen)
        self._fills_screen = False
        for event in ("pointerover", "pointerleave", "focusin"):
            listen("replay-lines", event, self._point)
        node("speed").attribute("max", str(len(SPEEDS) - 1))

    @property
    def _watcher(self) -> Watcher:
        assert self.state.watcher
        return self.state.watcher

    def commands(self) -> list[Command]:
        return [
            Command("layer-back", partial(self._press, "ArrowLeft", shift=True)),
            Command("state-back", partial(self._press, "ArrowLeft")),
            Command("replay-play", partial(self._press, " ")),
            Command("state-forward", partial(self._press, "ArrowRight")),
            Command("layer-forward", partial(self._press, "ArrowRight", shift=True)),
            Command("present", self._present),
            Command("present-qr", self.state.show_qr_code),
            Command("open-lesson", self.workspace.open_lesson),
            Command("leave-mistake", self._leave_mistake),
        ]

    def _press(self, key: str, shift: bool = False) -> None:
        self._watcher.key(key, shift)

    @property
    def _is_presenting(self) -> bool:
        watcher, screen = self.state.watcher, self.workspace.screen
        return watcher is not None and watcher.presenting and not (screen.panel or screen.lesson)

    def _present(self) -> object:
        self._watcher.present(not self._watcher.presenting)
        node("side").element.scrollTop = 0
        self.loop.after_render(partial(focus, "board"))
        return self._fill_screen() if self._watcher.presenting else None

    async def _fill_screen(self) -> None:
        # An iPhone or a frame refuses, and the window does as well.
        with suppress(JsException, AttributeError):
            await document.documentElement.requestFullscreen()
            self._fills_screen = True

    def _screen_changed(self, _event: Any) -> object:
        """The browser swallows the Escape that leaves full screen."""
        if document.fullscreenElement or not self._fills_screen:
            return IGNORED
        self._fills_screen = False
        if self._is_presenting:
            self._watcher.present(False)
        return None

    def _leave_full_screen(self) -> None:
        if self._fills_screen and not self._is_presenting:
            self._fills_screen = False
            document.exitFullscreen()

    def _leave_mistake(self) -> None:
        if bug := self._watcher.bug:
            self.workspace.replace(self.workspace.screen.subject, EDIT, bug.panel)

    def _set_tree(self, event: Any) -> None:
        self._watcher.shows_tree = event.target.checked

    def _set_speed(self, event: Any) -> None:
        self._watcher.speed = int(event.target.value)

    def _point(self, event: Any) -> None:
        # The pointer also leaves the list when the panel goes.
        if self.state.watcher:
            self._watcher.pointed_line = self._lines.index_at(event)

    def render(self) -> None:
        watcher = self._watcher
        replay, step, playing = watcher.replay, watcher.step, watcher.playing
        node("replay-play").text(_("Pause") if playing else pgettext("a replay", "Play"))
        action = _("Pause the search") if playing else _("Play the search")
        node("replay-play").attribute("aria-label", action)
        node("caption").text(
            replay.caption(step, watcher.midway) if replay else watcher.obstacle or _("Searching…")
        )
        # A screen reader could not keep up with a running search.
        node("caption").state("busy", playing)
        last = replay.last if replay else 0
        node("scrubber-label").text(_("Step {step:,} of {last:,}").format(step=step, last=last))
        node("scrubber").attribute("max", str(last))
        node("scrubber").fill(str(step))
        node("speed-label").text(_("Speed: {steps:,} a second").format(steps=SPEEDS[watcher.speed]))
        node("speed").fill(str(watcher.speed))
        node("replay-switch-label").text(_(watcher.maker.switch))
        node("replay-switch").tick(watcher.algorithm is Algorithm.SWITCHED)
        node("switching").show(watcher.algorithm in (Algorithm.BREADTH_FIRST, Algorithm.SWITCHED))
        node("caption").attribute("data-last", "" if step == last else None)
        node("replay-note").text("" if replay and replay.mistake else _(watcher.maker.note))
        node("replay-numbers").text(
            _(
                "Numbers are depths: steps along the way that this search came, which may be a long one."
            )
            if replay and not replay.has_distances
            else _("Numbers are distances from the start.")
        )
        node("present-qr").show(watcher.presenting)
        node("show-tree").tick(watcher.shows_tree)
        node("app").attribute("data-presenting", "" if watcher.presenting else None)
        node("present").text(_("Stop presenting") if watcher.presenting else _("Present"))
        self._render_algorithms(watcher)
        self._render_queue(watcher)
        node("pseudocode").html(_pseudocode(replay, step, watcher.midway) if replay else "")
        if replay:
            for name, image in _swatches(replay.legend, self.context.settings.dark).items():
                node(f"legend-{name}").attribute("src", image)
        lines = replay.lines if replay else []
        current = step if watcher.pointed_line is None else watcher.pointed_line
        shown = replay.lines_shown(step, watcher.midway) if replay else 0
        self._lines.size = _LINES_PRESENTED if watcher.presenting else _LINES_SHOWN
        # Midway through a step, its line is not written yet.
        self._lines.show(shown, numbered(lines), min(current, shown - 1))

    def _render_algorithms(self, watcher: Watcher) -> None:
        bug, labels = watcher.bug, {Algorithm.BREADTH_FIRST: _("Breadth-first")}
        labels[Algorithm.DEPTH_FIRST] = _("Depth-first")
        if bug:
            labels[Algorithm.MISTAKEN] = _("My mistake")
        chosen = (
            Algorithm.BREADTH_FIRST
            if watcher.algorithm is Algorithm.SWITCHED
            else watcher.algorithm
        )
        self._algorithms.show(
            [
                Button(text, partial(watcher.choose, algorithm), algorithm is chosen)
                for algorithm, text in labels.items()
            ]
        )
        node("mistake").show(bug)
        if bug:
            node("mistake-cause").text(bug.words())
            node("leave-mistake").text(
                _("Back to my program") if bug.panel is Panel.PROGRAM else _("Back to my output")
            )

    def _render_queue(self, watcher: Watcher) -> None:
        replay = watcher.replay
        queue = replay.queue(watcher.step, watcher.midway) if replay else []
        stack = replay and replay.trace.stack
        title = _("Stack, top first: {count:,}") if stack else _("Queue, front first: {count:,}")
        node("queue-title").text(title.format(count=len(queue)))
        node("queue").attribute("aria-label", _("Stack") if stack else _("Queue"))
        node("legend-waiting").text(_("on the stack") if stack else _("in the queue"))
        most = _QUEUE_PRESENTED if watcher.presenting else _QUEUE_SHOWN
        node("queue").html(_queue_items(replay, queue, most) if replay else "")


def _queue_items(replay: Replay, queue: list[int], most: int) -> str:
    """A long queue keeps both ends, as that is where it changes."""

    def items(some: list[int]) -> str:
        return "".join(f"<li>{with_distance(replay, item)}</li>" for item in some)

    if len(queue) <= most:
        return items(queue)
    front, back = queue[: most // 2 - 1], queue[-(most // 2) :]
    more = _("{count:,} more").format(count=len(queue) - len(front) - len(back))
    return f'{items(front)}<li class="gap">{escape(more)}</li>{items(back)}'


def _pseudocode(replay: Replay, step: int, midway: bool) -> str:
    current, rows = replay.code_at(step, midway), []
    for line, text in replay.pseudocode().items():
        row, marked = escape(text), ' aria-current="step"' if line is current else ""
        if replay.mistake and line is replay.mistake.line:
            row = f"<mark>{row}</mark>"
        rows.append(f'<li style="--depth: {_INDENTS.get(line, 0)}"{marked}>{row}</li>')
    return "".join(rows)


@cache
def _swatches(legend: Legend, dark: bool) -> dict[str, str]:
    return {name: swatch(styles, dark) for name, styles in legend._asdict().items()}
