"""The size, level and style that were last asked for."""

from turnabout.app.storage.store import Store
from turnabout.new.generating import Form

_KEY = "new-form"
_NAMES = "rows", "cols", "level", "style", "fill", "smudged"


def remember(store: Store, form: Form) -> None:
    store.write(_KEY, {}, **{name: form[name] for name in _NAMES})


def recall(store: Store) -> Form:
    fields = store.read(_KEY, {})
    return {name: text for name in _NAMES if (text := fields.text(name))}
