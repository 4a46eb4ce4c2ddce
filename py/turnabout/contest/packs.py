"""A seeded pack of judge inputs with their expected outputs, as a zip file."""

import io
import zipfile

from turnabout.contest.judge import Judge
from turnabout.core.jobs import Job
from turnabout.core.judge_text import entries_in
from turnabout.core.puzzle import P


def answer(judge: Judge[P], text: str) -> Job[str]:
    output = ""
    for entry in (yield from entries_in(text, judge.read)):
        output += yield from entry.answer()
    return output


def build(judge: Judge[P], seed: int) -> Job[bytes]:
    inputs = yield from judge.test_inputs(seed)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, (title, text) in enumerate(inputs.items(), 1):
            output = yield from answer(judge, text)
            for suffix, content in (("in", text), ("out", output)):
                # A ZipInfo has a fixed date, so a seed always gives the same files.
                info = zipfile.ZipInfo(f"{number:02}-{title}.{suffix}")
                info.external_attr = 0o644 << 16
                archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
