"""The user's preferences."""

from turnabout.studio.storage.store import Store

_KEY, _REQUIRED = "settings", {"theme": str}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.system_is_dark = False
        self.load()

    def load(self) -> None:
        # "light", "dark", or empty to follow the system.
        self.theme = self._store.read(_KEY, _REQUIRED).text("theme")

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        self._store.write(_KEY, _REQUIRED, theme=theme)

    @property
    def dark(self) -> bool:
        return self.theme == "dark" or (self.theme != "light" and self.system_is_dark)
