"""The user's preferences."""

from turnabout.app.storage.store import Store

_KEY, _REQUIRED = "settings", {"theme": str}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.system_is_dark = False
        self.load()

    def load(self) -> None:
        fields = self._store.read(_KEY, _REQUIRED)
        self.theme = fields.text("theme")  # "light", "dark", or empty to follow the system
        self.language = fields.text("language")  # a tag, or empty to follow the browser
        self.assisted = not fields.number("unassisted")
        self.warned_of_expiry = bool(fields.number("told_of_lapse"))  # that storage may be cleared

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        self._save()

    def set_language(self, language: str) -> None:
        self.language = language
        self._save()

    def set_assisted(self, assisted: bool) -> None:
        self.assisted = assisted
        self._save()

    def note_warned_of_expiry(self) -> None:
        self.warned_of_expiry = True
        self._save()

    def _save(self) -> None:
        optional = {"told_of_lapse": self.warned_of_expiry, "language": self.language}
        given = {name: value for name, value in optional.items() if value}
        self._store.write(_KEY, _REQUIRED, theme=self.theme, unassisted=not self.assisted, **given)

    @property
    def dark(self) -> bool:
        return self.theme == "dark" or (self.theme != "light" and self.system_is_dark)
