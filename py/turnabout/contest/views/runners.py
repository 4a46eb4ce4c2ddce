"""The page's one set of workers, for Test my solution and the lesson alike."""

from functools import cache
from typing import NamedTuple

from turnabout.app.page.loop import Loop
from turnabout.contest.views.c_runner import DOWNLOAD_BYTES, Compiler, CRunner
from turnabout.contest.views.python_runner import PythonRunner
from turnabout.core.messages import _
from turnabout.kinds.source_code import Language


class Runners(NamedTuple):
    python: PythonRunner
    compiler: Compiler
    by_language: dict[Language, PythonRunner | CRunner]

    def download_note(self, language: Language) -> str:
        if language is Language.PYTHON or self.compiler.channel.is_ready:
            return ""
        return _(
            "The first run downloads the compiler ({megabytes:.0f} MB), which then works offline."
        ).format(megabytes=DOWNLOAD_BYTES / 1e6)


@cache
def runners_of(loop: Loop) -> Runners:
    python, compiler = PythonRunner(loop), Compiler(loop)
    compiled = {one: CRunner(loop, compiler, one) for one in (Language.CPP, Language.C)}
    return Runners(python, compiler, {Language.PYTHON: python, **compiled})
