"""The games whose answers this browser has shown."""

import re
from collections.abc import Iterable

from turnabout.app.storage.store import Fields, Store

GROUP = "seen:"
REQUIRED = {"puzzles": str}
_KEPT = 5000  # of each game


def has_seen(store: Store, game_id: str) -> bool:
    game, _dot, checksum = game_id.rpartition(".")
    return checksum in store.read(GROUP + game, REQUIRED).text("puzzles")


def note(store: Store, game_ids: Iterable[str]) -> None:
    by_game: dict[str, list[str]] = {}
    for game, _dot, checksum in (one.rpartition(".") for one in game_ids):
        by_game.setdefault(game, []).append(checksum)
    for game, checksums in by_game.items():
        merge(store, GROUP + game, Fields({"puzzles": " ".join(checksums)}))


def merge(store: Store, key: str, other: Fields) -> bool:
    """True if that added any."""
    known = store.read(key, REQUIRED).text("puzzles")
    given = dict.fromkeys(re.findall("[0-9a-f]{8}", other.text("puzzles")))
    if new := [checksum for checksum in given if checksum not in known]:
        store.write(key, REQUIRED, puzzles=" ".join((known.split() + new)[-_KEPT:]))
    return bool(new)
