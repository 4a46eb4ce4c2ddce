"""The test packs that the page runs, with their answers. Making them there would take seconds."""

import json

from turnabout.core.jobs import finish
from turnabout.judge import hunting, packs
from turnabout.kinds import KINDS


def as_json() -> bytes:
    """By kind: the fields of each `Case`."""
    made = {
        kind.id: [
            case._replace(answer=finish(packs.answer(kind.judge(), case.text)))
            for seed in hunting.SEEDS
            for case in finish(hunting.pack(kind.judge(), seed))
        ]
        for kind in KINDS
        if kind.judge
    }
    return json.dumps(made, separators=(",", ":")).encode()
