"""Runs a user's program on test packs, and shrinks the first case that it fails."""

import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from turnabout.core.decoding import decode
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.judging import Judge
from turnabout.core.puzzle import Puzzle
from turnabout.core.text import load
from turnabout.judge import reading
from turnabout.judge.shrinking import Outcome, attempt, shrink
from turnabout.kinds import KINDS, LINKS
from turnabout.shell import process_tree, terminal

_MOST_OUTPUT = 1 << 20


class Program(NamedTuple):
    command: list[str]
    time_limit: float

    def run(self, text: str) -> Outcome:
        """Files stand in for pipes, so that neither side can block or flood the other."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            given, out, err = (Path(folder, name) for name in ("in", "out", "err"))
            given.write_bytes(text.encode())
            with given.open("rb") as stdin, out.open("wb") as stdout, err.open("wb") as stderr:
                try:
                    with process_tree.running(self.command, stdin, stdout, stderr) as process:
                        limit = self._wait(process, [out, err])
                except OSError as error:
                    reason = str(error.strerror).rstrip(".")
                    raise PuzzleError(f"Cannot run {self.command[0]}: {reason}.") from None
            if limit:
                return limit
            output, complaint = (path.read_bytes().replace(b"\0", b"?") for path in (out, err))
        printed = decode(output).text
        if status := process.returncode:
            how = (
                f"was stopped by signal {-status}" if status < 0 else f"exited with status {status}"
            )
            return Outcome(
                "Crash",
                f"The program {how}.\n{complaint.decode(errors='replace')[-1000:]}",
                printed,
            )
        return Outcome("", output=printed)

    def _wait(self, process: "subprocess.Popen[bytes]", files: list[Path]) -> Outcome | None:
        deadline = time.monotonic() + self.time_limit
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.02)
            if any(file.stat().st_size > _MOST_OUTPUT for file in files):
                return Outcome("Output limit exceeded", "The program printed over 1 MB.\n")
            if process.returncode is not None:
                return None
            if time.monotonic() > deadline:
                return Outcome(
                    "Time limit exceeded",
                    f"The program was still running after {self.time_limit:g} s.\n",
                )


def hunt(judge: Judge[Puzzle], program: Program, seeds: range, base: str) -> int:
    passed = 0
    for seed in seeds:
        for title, text in finish(judge.test_inputs(seed)).items():
            if (outcome := attempt(judge, program.run, text)).fault:
                terminal.tell(f'{outcome.fault} on "{title}" of seed {seed}. Shrinking it...')
                terminal.write(_report(*shrink(judge, program.run, text, outcome), base))
                return 1
            passed += 1
    terminal.write(f"Passed all {passed:,} inputs.\n")
    return 0


def _report(text: str, outcome: Outcome, base: str) -> str:
    found = finish(reading.read(load(text), KINDS))
    sections = {
        "Input": text,
        "A right output": "".join(finish(found.answers())),
        "Your output": outcome.output[:2000] or "(nothing)",
        "Diagnosis": outcome.detail,
        "On the board": "\n".join(LINKS.url(entry.build(), base) for entry in found.entries),
    }
    body = "".join(
        f"\n--- {title}\n{content.removesuffix(chr(10))}\n" for title, content in sections.items()
    )
    return f"{outcome.fault}\n{body}"
