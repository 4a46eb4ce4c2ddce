"""The table of daily mazes: its files for the early board, and `python3 run.py dailies` to extend it."""

import argparse
import json
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from turnabout.core.jobs import finish
from turnabout.core.links import PLAY
from turnabout.kinds import LINKS
from turnabout.maze import dailies

_THREE_YEARS = timedelta(3 * 365 + 1)


@cache
def by_month() -> dict[str, bytes]:
    """Each month's links by date, as JSON. A visitor waits for one month's, and not for years'."""
    months: dict[str, dict[str, str]] = {}
    for day in dailies.table():
        link = LINKS.fragment(finish(dailies.maze_for(day)), PLAY)
        months.setdefault(f"{day:%Y-%m}", {})[str(day)] = link
    return {month: json.dumps(links).encode() for month, links in months.items()}


def extend(file: Path, until: date) -> int:
    """Only appends, a line at a time, so it can be stopped. Gives the number of dates added."""
    text = file.read_text("ascii")
    last = max(dailies.parse(text))
    days = [last + timedelta(ahead + 1) for ahead in range((until - last).days)]
    with file.open("a", buffering=1, encoding="ascii", newline="\n") as table:
        table.write("" if text.endswith("\n") else "\n")
        for day in days:
            maze = finish(dailies.generated(day))
            table.write(f"{day} {dailies.unnamed_body(maze).hex()}\n")
    return len(days)


def main() -> None:
    parser = argparse.ArgumentParser(
        "python3 run.py dailies", description="Add daily mazes. No date's maze is ever changed."
    )
    parser.add_argument(
        "--until",
        type=date.fromisoformat,
        default=date.today() + _THREE_YEARS,
        metavar="DATE",
        help="the last date, such as 2031-12-31 (default: three years from today)",
    )
    added = extend(dailies.FILE, parser.parse_args().until)
    print(f"Dates added: {added}. The table ends on {max(dailies.table())}.")


if __name__ == "__main__":
    main()
