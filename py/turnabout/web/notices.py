"""The bars for problems and for storage that fails, and the toast."""

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View

_TOAST_MILLISECONDS = 3500


class NoticeBars(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._notices = self.studio.notices
        self._toast, self._timer = self._notices.toast, 0
        self._end_toast = create_proxy(lambda: node("toast").text(""))

    def commands(self) -> list[Command]:
        return [
            Command("dismiss-problem", self._notices.clear),
            Command("rescue", self._download_backup),
            Command("dismiss-warning", self._dismiss_warning),
        ]

    def _download_backup(self) -> None:
        from turnabout.web.files import download

        self.studio.library_list.back_up(download)

    def _dismiss_warning(self) -> None:
        store = self.studio.store
        self._notices.dismissed_warning = store.warning, store.refusals

    def render(self) -> None:
        notices, store = self._notices, self.studio.store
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
