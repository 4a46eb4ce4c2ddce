"""The bars for problems and for storage that fails, and the toast."""

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.app.app import App
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.files import download
from turnabout.app.page.view import Context, View

_TOAST_MILLISECONDS = 3500


class NoticeBars(View[App]):
    def __init__(self, context: Context, app: App) -> None:
        super().__init__(context, app)
        self._toast, self._timer = self.notices.toast, 0
        self._end_toast = create_proxy(lambda: node("toast").text(""))

    def commands(self) -> list[Command]:
        return [
            Command("dismiss-problem", self.notices.clear),
            Command("rescue", self._download_backup),
            Command("dismiss-warning", self._dismiss_warning),
        ]

    def _download_backup(self) -> None:
        self.state.features.saved.back_up(download)

    def _dismiss_warning(self) -> None:
        store = self.state.store
        self.notices.dismissed_warning = store.warning, store.refusals

    def render(self) -> None:
        notices, store = self.notices, self.state.store
        warning = store.warning
        node("problem-bar").show(notices.problem)
        node("problem").text(notices.problem)
        node("storage-bar").show(warning and (warning, store.refusals) != notices.dismissed_warning)
        node("storage-warning").text(warning)
        node("rescue").show(store.failing)
        node("unsaved").show(store.has_unsaved_work)
        if notices.toast != self._toast:
            self._toast = notices.toast
            node("toast").text(notices.toast.text)
            window.clearTimeout(self._timer)
            self._timer = window.setTimeout(self._end_toast, _TOAST_MILLISECONDS)
