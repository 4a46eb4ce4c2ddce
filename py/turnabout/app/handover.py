"""A game that was begun elsewhere: on the early board, or in an embed."""

import base64
import json
import re
from contextlib import suppress
from typing import NamedTuple

from turnabout.app.storage.store import VERSION, Fields, parse
from turnabout.core.drawing import Point


class Handover(NamedTuple):
    """static/startup/stage.js gives it."""

    progress: Fields = Fields()  # as it is stored
    seconds: float = 0  # in sight, and not yet in the progress
    whole: bool = False  # whether the player chose to see it all
    middle: Point | None = None  # of a close-up
    following: bool = False  # whether the view is still on its way to the car
    shown: float | None = None  # how many moves the car has glided through, if not all
    drag: tuple[Point, ...] = ()  # each point of a press that has not ended


def parameter(progress: dict[str, object]) -> str:
    """To follow a link's fragment."""
    text = json.dumps({"version": VERSION, **progress}, separators=(",", ":"))
    return "&progress=" + base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def carried_by(fragment: str) -> Fields:
    """Empty unless the fragment has sound progress."""
    if found := re.search(r"&progress=([\w-]+)", fragment, re.ASCII):
        with suppress(ValueError):
            return parse(base64.urlsafe_b64decode(found[1] + "==").decode(), {})
    return Fields()
