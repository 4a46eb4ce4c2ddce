"""The user's program for each kind and language, with earlier versions. All tabs share one copy."""

from collections.abc import Callable

from turnabout.app.earlier import Earlier, bring_back, missing, push, storable
from turnabout.app.storage.store import Store
from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS
from turnabout.kinds.source_code import Language, tidied

GROUP, EARLIER_GROUP = "program:", "program-earlier:"
REQUIRED, EARLIER_REQUIRED = {"code": str}, {"texts": list}
_CHOICE = "program-languages"
_STORED = (Language.CPP, Language.C, Language.PYTHON)
LESSON_LANGUAGES = (Language.PYTHON, Language.CPP)
_LESSON = "lesson"

Starter = Callable[[Kind[Puzzle], Language, bool], str]  # the flag is for the lesson's


class Program:
    def __init__(
        self,
        store: Store,
        kind: Kind[Puzzle],
        language: Language,
        starter: Starter,
        in_lesson: bool = False,
    ) -> None:
        self._store, self.kind, self.language, self._starter = store, kind, language, starter
        self.id = kind.id if language is Language.PYTHON else f"{kind.id}-{language.value}"
        self.id, self._in_lesson = f"{_LESSON}-" * in_lesson + self.id, in_lesson

    @property
    def starter(self) -> str:
        return self._starter(self.kind, self.language, self._in_lesson)

    @property
    def code(self) -> str:
        saved = self._store.read(GROUP + self.id, REQUIRED)
        return saved.text("code") if saved else self.starter

    @property
    def own_code(self) -> str:
        return "" if (code := self.code) == self.starter else code

    @property
    def is_saved(self) -> bool:
        return self._store.is_saved(GROUP + self.id)

    def edit(self, code: str, before: str) -> None:
        """If another tab has written since `before`, its version can be brought back."""
        self._save(code, keep_previous=self.code != before)

    def replace(self, code: str) -> None:
        if not storable(code):
            raise PuzzleError(_("This is too long for a program: the limit is 200,000 characters."))
        self._save(tidied(code), keep_previous=True)

    @property
    def can_bring_back(self) -> bool:
        return bool(set(self._earlier()) - {self.code})

    def bring_back(self) -> None:
        if self.can_bring_back:
            code, earlier = bring_back(self.own_code, self._earlier())
            self._save_earlier(earlier)
            self._save(code, keep_previous=False)

    def adopt(self, code: str) -> bool:
        """Makes it the program, unless the user has one or has already replaced this one."""
        adopted = not self.own_code.strip() and bool(self._unknown([code]))
        if adopted:
            self._save(code, keep_previous=False)
        return adopted

    def add_earlier(self, codes: list[str], first: bool = False) -> int:
        """Adds earlier versions without evicting any. Returns how many were new."""
        new, earlier = self._unknown(codes), self._earlier()
        if new:
            self._save_earlier(new + earlier if first else earlier + new)
        return len(new)

    def _unknown(self, codes: list[str]) -> Earlier:
        return missing(codes, self.code, (*self._earlier(), self.starter))

    def _earlier(self) -> Earlier:
        return tuple(self._store.read(EARLIER_GROUP + self.id, EARLIER_REQUIRED).texts("texts"))

    def _save_earlier(self, earlier: Earlier) -> None:
        self._store.write(EARLIER_GROUP + self.id, EARLIER_REQUIRED, texts=storable(*earlier))

    def _save(self, code: str, keep_previous: bool) -> None:
        if keep_previous and (present := self.own_code) not in ("", code):
            self._save_earlier(push(present, self._earlier()))
        self._store.write(GROUP + self.id, REQUIRED, code=code)


class Programs:
    def __init__(self, store: Store, starter: Starter) -> None:
        self._store = store
        self._all = {
            (kind.id, language): Program(store, kind, language, starter)
            for kind in KINDS
            for language in Language
        }
        self._in_lesson = {
            (kind.id, language): Program(store, kind, language, starter, in_lesson=True)
            for kind in KINDS
            for language in LESSON_LANGUAGES
        }

    def of(self, kind: Kind[Puzzle], language: Language | None = None) -> Program:
        """By default, in the language that is chosen."""
        return self._all[kind.id, language or self.language(kind)]

    def of_lesson(self, kind: Kind[Puzzle]) -> Program:
        """The lesson has programs of its own, so that it never replaces the user's."""
        choices = self._choices()
        chosen = choices[_LESSON] or next(filter(None, choices.values()), "")
        is_cpp = chosen in (Language.CPP.value, Language.C.value)
        return self._in_lesson[kind.id, Language.CPP if is_cpp else Language.PYTHON]

    def choose_for_lesson(self, language: Language) -> None:
        self._store.write(_CHOICE, {}, **self._choices() | {_LESSON: language.value})

    def with_id(self, program_id: str) -> Program | None:
        every = *self._all.values(), *self._in_lesson.values()
        stored = (one for one in every if one.language in _STORED)
        return next((one for one in stored if one.id == program_id), None)

    def language(self, kind: Kind[Puzzle]) -> Language:
        """The one chosen for it; or else one that it has a program in; or else the other kind's."""
        choices, known = self._choices(), {one.value: one for one in Language}
        if chosen := known.get(choices.get(kind.id, "")):
            return chosen
        if written := [one for one in _STORED if self.of(kind, one).own_code]:
            return written[0]
        return next(filter(None, map(known.get, choices.values())), Language.CPP)

    def choose(self, kind: Kind[Puzzle], language: Language) -> None:
        self._store.write(_CHOICE, {}, **self._choices() | {kind.id: language.value})

    def _choices(self) -> dict[str, str]:
        stored = self._store.read(_CHOICE, {})
        return {name: stored.text(name) for name in (*(kind.id for kind in KINDS), _LESSON)}
