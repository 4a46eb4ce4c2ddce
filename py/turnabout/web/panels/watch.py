"""The panel for watching a search."""

from functools import cache
from html import escape
from typing import Any

from turnabout.core.messages import _, pgettext
from turnabout.core.replay import Legend
from turnabout.studio.export.figures import swatch
from turnabout.studio.modes.watcher import SPEEDS, Watcher
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View
from turnabout.web.widgets.paged_list import PagedList, numbered

_QUEUE_SHOWN = 40


class WatchPanel(View):
    element = "watch-panel"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        listen = self.loop.listen
        self._lines = PagedList("replay-lines", context, lambda at: self._watcher.go_to(at), 40)
        listen("scrubber", "input", lambda event: self._watcher.go_to(int(event.target.value)))
        listen("speed", "input", self._set_speed)
        listen("replay-switch", "change", lambda event: self._watcher.switch(event.target.checked))
        for event in ("pointerover", "pointerleave", "focusin"):
            listen("replay-lines", event, self._point)
        node("speed").attribute("max", str(len(SPEEDS) - 1))

    @property
    def _watcher(self) -> Watcher:
        assert isinstance(self.studio.mode, Watcher)
        return self.studio.mode

    def commands(self) -> list[Command]:
        return [
            Command("layer-back", lambda: self._watcher.back(by_layer=True)),
            Command("state-back", lambda: self._watcher.back()),
            Command("replay-play", lambda: self._watcher.play_or_pause()),
            Command("state-forward", lambda: self._watcher.forward()),
            Command("layer-forward", lambda: self._watcher.forward(by_layer=True)),
        ]

    def _set_speed(self, event: Any) -> None:
        self._watcher.speed = int(event.target.value)

    def _point(self, event: Any) -> None:
        # The pointer also leaves the list when the panel goes.
        if isinstance(self.studio.mode, Watcher):
            self._watcher.pointed_line = self._lines.index_at(event)

    def render(self) -> None:
        watcher = self._watcher
        replay, step, playing = watcher.replay, watcher.step, watcher.playing
        node("replay-play").text(_("Pause") if playing else pgettext("a replay", "Play"))
        action = _("Pause the search") if playing else _("Play the search")
        node("replay-play").attribute("aria-label", action)
        node("caption").text(
            replay.caption(step) if replay else watcher.obstacle or _("Searching…")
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
        node("replay-switch").tick(watcher.switched)
        node("replay-note").text(_(watcher.maker.note))
        self._render_queue(watcher)
        if replay:
            for name, image in _swatches(replay.legend, self.studio.settings.dark).items():
                node(f"legend-{name}").attribute("src", image)
        lines = replay.lines if replay else []
        current = step if watcher.pointed_line is None else watcher.pointed_line
        self._lines.show(replay.lines_shown(step) if replay else 0, numbered(lines), current)

    def _render_queue(self, watcher: Watcher) -> None:
        replay = watcher.replay
        queue = replay.queue(watcher.step) if replay else []
        title = _("Queue, front first: {count:,}")
        if len(queue) > _QUEUE_SHOWN:
            title = _("Queue, front first: {count:,} (the first {shown})")
        node("queue-title").text(title.format(count=len(queue), shown=_QUEUE_SHOWN))
        chips = (
            f"<li>{escape(replay.name(state))} <small>{replay.distance(state)}</small></li>"
            for state in queue[:_QUEUE_SHOWN]
            if replay
        )
        node("queue").html("".join(chips))


@cache
def _swatches(legend: Legend, dark: bool) -> dict[str, str]:
    return {name: swatch(styles, dark) for name, styles in legend._asdict().items()}
