"""Redraws a picture from the list or the description that is typed beside it."""

from dataclasses import replace

from turnabout.core.jobs import Job
from turnabout.core.text import Source
from turnabout.picture.judge import reader
from turnabout.picture.model import Picture, from_places


def redrawn(picture: Picture, source: Source) -> Job[tuple[Picture, list[str]]]:
    """The name stays, and the board grows only if it must. Unlike the judge, it takes any pieces."""
    reading = reader.Reading([], [])
    if source.text.strip() not in ("", "0"):
        yield from reader.read_places(source, reading)
    drawn = from_places(reading.places, picture.rows, picture.cols)
    return replace(drawn, name=picture.name), reading.warnings
