"""Extends the table of daily mazes: `python3 run.py dailies`."""

import argparse
from datetime import date, timedelta
from pathlib import Path

from turnabout.core.jobs import finish
from turnabout.play import dailies

_THREE_YEARS = timedelta(3 * 365 + 1)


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
