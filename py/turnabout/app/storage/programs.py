"""The user's program for each kind, with earlier versions. All tabs share one copy."""

from collections.abc import Callable

from turnabout.app.earlier import Earlier, bring_back, missing, push, storable
from turnabout.app.storage.store import Store
from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.kinds.source_code import tidied

GROUP, EARLIER_GROUP = "program:", "program-earlier:"
REQUIRED, EARLIER_REQUIRED = {"code": str}, {"texts": list}


class Programs:
    def __init__(self, store: Store, starter: Callable[[Kind[Puzzle]], str]) -> None:
        self._store, self.starter = store, starter

    def code(self, kind: Kind[Puzzle]) -> str:
        saved = self._store.read(GROUP + kind.id, REQUIRED)
        return saved.text("code") if saved else self.starter(kind)

    def is_saved(self, kind: Kind[Puzzle]) -> bool:
        return self._store.is_saved(GROUP + kind.id)

    def edit(self, kind: Kind[Puzzle], code: str, before: str) -> None:
        """If another tab has written since `before`, its version can be brought back."""
        self._save(kind, code, keep_previous=self.code(kind) != before)

    def replace(self, kind: Kind[Puzzle], code: str) -> None:
        if not storable(code):
            raise PuzzleError(_("This is too long for a program: the limit is 200,000 characters."))
        self._save(kind, tidied(code), keep_previous=True)

    def can_bring_back(self, kind: Kind[Puzzle]) -> bool:
        return bool(set(self._earlier(kind)) - {self.code(kind)})

    def bring_back(self, kind: Kind[Puzzle]) -> None:
        if self.can_bring_back(kind):
            code, earlier = bring_back(self._own_code(kind), self._earlier(kind))
            self._save_earlier(kind, earlier)
            self._save(kind, code, keep_previous=False)

    def adopt(self, kind: Kind[Puzzle], code: str) -> bool:
        """Makes it the program, unless the user has one or has already replaced this one."""
        adopted = not self._own_code(kind).strip() and bool(self._unknown(kind, [code]))
        if adopted:
            self._save(kind, code, keep_previous=False)
        return adopted

    def add_earlier(self, kind: Kind[Puzzle], codes: list[str], first: bool = False) -> int:
        """Adds earlier versions without evicting any. Returns how many were new."""
        new, earlier = self._unknown(kind, codes), self._earlier(kind)
        if new:
            self._save_earlier(kind, new + earlier if first else earlier + new)
        return len(new)

    def _unknown(self, kind: Kind[Puzzle], codes: list[str]) -> Earlier:
        return missing(codes, self.code(kind), (*self._earlier(kind), self.starter(kind)))

    def _own_code(self, kind: Kind[Puzzle]) -> str:
        return "" if (code := self.code(kind)) == self.starter(kind) else code

    def _earlier(self, kind: Kind[Puzzle]) -> Earlier:
        return tuple(self._store.read(EARLIER_GROUP + kind.id, EARLIER_REQUIRED).texts("texts"))

    def _save_earlier(self, kind: Kind[Puzzle], earlier: Earlier) -> None:
        self._store.write(EARLIER_GROUP + kind.id, EARLIER_REQUIRED, texts=storable(*earlier))

    def _save(self, kind: Kind[Puzzle], code: str, keep_previous: bool) -> None:
        if keep_previous and (present := self._own_code(kind)) not in ("", code):
            self._save_earlier(kind, push(present, self._earlier(kind)))
        self._store.write(GROUP + kind.id, REQUIRED, code=code)
