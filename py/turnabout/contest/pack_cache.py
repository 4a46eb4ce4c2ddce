"""The test packs in the page: those that the build has made, and others once they are asked for."""

import json
from itertools import starmap

from turnabout.contest import stress
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.runs import RunInput
from turnabout.core.jobs import Job


class PackCache:
    def __init__(self, ready: str) -> None:
        """build/ready_packs.py writes `ready`."""
        self._packs: dict[tuple[str, int], list[RunInput]] = {}
        for kind_id, cases in json.loads(ready).items():
            for case in starmap(RunInput, cases):
                self._packs.setdefault((kind_id, case.seed), []).append(case)

    def pack(self, kind_id: str, seed: int) -> Job[list[RunInput]]:
        if (kind_id, seed) not in self._packs:
            self._packs[kind_id, seed] = yield from stress.pack(JUDGES[kind_id], seed)
        return self._packs[kind_id, seed]

    def by_hand(self, kind_id: str) -> list[RunInput]:
        return self._packs.get((kind_id, stress.BY_HAND)) or stress.by_hand(JUDGES[kind_id])
