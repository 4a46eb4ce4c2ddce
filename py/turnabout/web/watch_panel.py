"""The panel for watching a search."""

from typing import Any

from turnabout.studio.watcher import SPEEDS, Watcher
from turnabout.web.dom import node
from turnabout.web.page import Page
from turnabout.web.widgets import PagedList, numbered

_QUEUE_SHOWN = 40


class WatchPanel:
    def __init__(self, page: Page) -> None:
        self._studio = page.studio
        self._lines = PagedList("replay-lines", page, size=40)
        page.commands |= {
            "replay": lambda name: self._watcher.command(name),
            "replay-lines": lambda line: self._watcher.go_to(int(line)),
        }
        page.listen("scrubber", "input", lambda _: self._watcher.go_to(int(node("scrubber").value)))
        page.listen("speed", "input", self._set_speed)
        page.listen(
            "replay-switch", "change", lambda _: self._watcher.switch(node("replay-switch").checked)
        )
        for event in ("pointerover", "pointerleave", "focusin"):
            page.listen("replay-lines", event, self._point)
        node("speed").attribute("max", str(len(SPEEDS) - 1))

    @property
    def _watcher(self) -> Watcher:
        watcher = self._studio.activity
        assert isinstance(watcher, Watcher)
        return watcher

    def _set_speed(self, _: Any) -> None:
        self._watcher.speed = int(node("speed").value)

    def _point(self, event: Any) -> None:
        if isinstance(self._studio.activity, Watcher):
            line = event.target.closest("[data-do^='replay-lines:']")
            self._watcher.pointed_line = int(line.dataset.do.partition(":")[2]) if line else None

    def render(self) -> None:
        watcher = self._watcher
        replay, step = watcher.replay, watcher.step
        verb = "Pause" if watcher.playing else "Play"
        node("replay-play").text(verb)
        node("replay-play").attribute("aria-label", f"{verb} the search")
        node("caption").text(replay.caption(step) if replay else watcher.obstacle or "Searching…")
        # A screen reader could not keep up with a running search.
        node("caption").state("busy", watcher.playing)
        last = replay.last if replay else 0
        node("scrubber-label").text(f"Step {step:,} of {last:,}")
        node("scrubber").attribute("max", str(last))
        node("scrubber").fill(str(step))
        node("speed-label").text(f"Speed: {SPEEDS[watcher.speed]:,} a second")
        node("speed").fill(str(watcher.speed))
        node("replay-switch-label").text(self._studio.kind.REPLAY_SWITCH)
        node("replay-switch").tick(watcher.switched)
        queue = replay.queue(step) if replay else []
        more = f" (the first {_QUEUE_SHOWN})" if len(queue) > _QUEUE_SHOWN else ""
        node("queue-title").text(f"Queue, front first: {len(queue):,}{more}")
        chips = (
            f"<li>{replay.name(s)} <small>{replay.distance(s)}</small></li>"
            for s in queue[:_QUEUE_SHOWN]
            if replay
        )
        node("queue").html("".join(chips))
        lines = replay.lines if replay else []
        current = step if watcher.pointed_line is None else watcher.pointed_line
        self._lines.show(replay.lines_shown(step) if replay else 0, numbered(lines), current)


create = WatchPanel
