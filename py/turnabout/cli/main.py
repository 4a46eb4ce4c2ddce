"""Parses the command line, and runs the command."""

import argparse
import re
import sys
from importlib import import_module
from pathlib import Path

from turnabout.cli import terminal
from turnabout.contest import runs
from turnabout.core import links
from turnabout.core.errors import PuzzleError
from turnabout.kinds import KINDS
from turnabout.maze.generate.levels import LEVELS
from turnabout.maze.generate.mazes import SIGNS, STYLES
from turnabout.picture.smudged.solve import LEVELS as SMUDGE_LEVELS

# Each command is the function of its name. Only its own module is imported, so `solve` starts fast.
_MODULES = {
    **dict.fromkeys(("solve", "convert", "link", "text"), "texts"),
    **dict.fromkeys(("sheet", "svg"), "publishing"),
    **dict.fromkeys(("serve", "build"), "site"),
    **{name: name for name in ("check", "generate", "smudge", "stress")},
}


def main(arguments: list[str] | None = None) -> int:
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except PuzzleError as error:
        terminal.report(f"error: {error}")
    except BrokenPipeError:
        pass  # the reader, such as `head`, has all that it wants
    except OSError as error:
        terminal.report(f"error: {error.strerror or error}.")
    except KeyboardInterrupt:
        return 130
    return 1


def _run(words: list[str]) -> int:
    # What follows "--" is the user's own command, which argparse must not look into.
    split = words.index("--") if words[:1] == ["stress"] and "--" in words else len(words)
    try:
        options = _parse(words[:split])
    except SystemExit as stop:
        if not stop.code:
            terminal.write("")  # argparse leaves its help unflushed
        raise
    options.program = words[split + 1 :]
    module = import_module(f"turnabout.cli.{_MODULES[options.command]}")
    status: int = getattr(module, options.command)(options)
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    parser = _parser()
    options, rest = parser.parse_known_args(words)
    # Before Python 3.12, argparse misses an optional argument that comes after a flag.
    if options.command == "stress" and not options.source and len(rest) == 1 and rest[0][:1] != "-":
        options.source = rest[0]
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options


def _encoding(name: str) -> str:
    try:
        b"A".decode(name, "replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError("expected an encoding, such as utf-8 or gbk") from None
    return name


def _size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"(\d{1,4})(?:[xX×](\d{1,4}))?", text)):
        raise argparse.ArgumentTypeError("expected rows and columns, such as 9x9")
    return int(sides[1]), int(sides[2] or sides[1])


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("expected a whole number from 1")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{0,6}\.?\d{1,6}", text) or not float(text):
        raise argparse.ArgumentTypeError("expected seconds, such as 2 or 0.5")
    return float(text)


def _megabytes(text: str) -> int:
    if not (size := re.fullmatch(r"([1-9][0-9]{0,6}) ?(?:MB?)?", text, re.I)):
        raise argparse.ArgumentTypeError("expected megabytes, such as 256")
    return int(size[1])


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("expected a port from 0 to 65535")
    return int(text)


def _add_look(sub: argparse.ArgumentParser, style: str, coordinates: bool, exercise: str) -> None:
    default = "default: %(default)s"
    sub.add_argument("--style", choices=("line-art", "colour"), default=style, help=default)
    sub.add_argument(
        "--coordinates",
        action=argparse.BooleanOptionalAction,
        default=coordinates,
        help=f"of a maze (default: {'yes' if coordinates else 'no'})",
    )
    sub.add_argument(
        "--exercise",
        choices=("decode", "encode"),
        help=f"for a picture (default: {exercise})",
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="turnabout",
        description="Arrow mazes (UVa 816) and black-cell pictures (Timus 1008).",
        allow_abbrev=False,
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, summary: str, reads: bool = False, links_to_site: bool = False
    ) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(command=name)
        if reads:
            sub.add_argument(
                "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
            )
        if reads or name in ("text", "check"):
            sub.add_argument(
                "--encoding", type=_encoding, metavar="NAME", help="such as gbk (default: a guess)"
            )
        if links_to_site:
            sub.add_argument(
                "--base",
                default=links.LOCAL_SITE,
                metavar="URL",
                help="the site (default: %(default)s)",
            )
        return sub

    command("solve", "mazes to the judge's output", reads=True)
    command(
        "convert", "a picture's list to its description, or back, even if it is smudged", reads=True
    )
    smudge = command(
        "smudge", "a picture's description as a puzzle, with letters hidden", reads=True
    )
    smudge.add_argument("--level", choices=SMUDGE_LEVELS, default="medium", help="default: medium")
    smudge.add_argument("--seed", type=int, metavar="N", help="default: a random one")
    link = command("link", "a URL for each puzzle in a text", reads=True, links_to_site=True)
    link.add_argument("--play", action="store_true", help="a link to play, not to edit")
    link.add_argument(
        "--set", metavar="TITLE", help="one link to play them all; it takes links too"
    )
    text = command("text", "a link's puzzle as judge input")
    text.add_argument(
        "link",
        nargs="?",
        default="-",
        metavar="LINK",
        help="default: standard input, one link a line",
    )

    sheet = command("sheet", "worksheets as one HTML document", reads=True, links_to_site=True)
    sheet.add_argument(
        "--per-page", type=int, choices=(1, 2, 4, 6), help="default: up to 4, as stays readable"
    )
    instead = sheet.add_mutually_exclusive_group()
    instead.add_argument("--answers", action="store_true", help="the answer key instead")
    instead.add_argument("--kit", action="store_true", help="a maze's walk-through kit instead")
    sheet.add_argument("--title", help="default: a set's own")
    sheet.add_argument("--qr", action="store_true", help="a code that opens each puzzle at --base")
    _add_look(sheet, "line-art", coordinates=False, exercise="as in a lone link, or else decode")

    svg = command("svg", "an image of each puzzle", reads=True)
    svg.add_argument("--out", type=Path, required=True, metavar="DIR")
    svg.add_argument("--answers", action="store_true", help="with the solutions")
    _add_look(svg, "colour", coordinates=True, exercise="decode if it is smudged, or else encode")

    check = command("check", "say what is wrong with a program's output")
    check.add_argument("input", metavar="INPUT")
    check.add_argument("output", metavar="OUTPUT", help="- for standard input")

    generate = command("generate", "new puzzles as judge input, or as links", links_to_site=True)
    generate.add_argument("--links", action="store_true", help="a link to edit each, not its text")
    generate.add_argument("--play", action="store_true", help="a link to play each, not its text")
    generate.add_argument(
        "--size", type=_size, default=(9, 9), metavar="ROWSxCOLUMNS", help="default: 9x9"
    )
    generate.add_argument("--level", choices=LEVELS, default="medium")
    generate.add_argument("--style", choices=STYLES, default=SIGNS)
    generate.add_argument(
        "--seed", type=int, metavar="N", help="default: a random one, which ends the name"
    )
    generate.add_argument(
        "--count", type=_count, default=1, metavar="K", help="uses seeds N, N+1, ..."
    )
    generate.add_argument("--picture", action="store_true", help="a picture instead of a maze")
    generate.add_argument(
        "--fill", type=int, default=40, metavar="PERCENT", help="of a picture's cells (default: 40)"
    )

    stress = command("stress", "find a small case that a program gets wrong", links_to_site=True)
    stress.usage = "turnabout stress [options] {maze,picture} (SOURCE | -- PROGRAM [ARGUMENT ...])"
    stress.add_argument("kind", choices=[kind.id for kind in KINDS])
    stress.add_argument("source", nargs="?", metavar="SOURCE", help="a .cpp, .c, .py or .java file")
    stress.add_argument(
        "--seed", type=int, default=1, metavar="N", help="of the first test pack (default: 1)"
    )
    stress.add_argument(
        "--rounds", type=_count, default=3, metavar="K", help="test packs to run (default: 3)"
    )
    stress.add_argument(
        "--time-limit",
        type=_seconds,
        default=runs.SECONDS,
        metavar="SECONDS",
        help="for one run (default: 2)",
    )
    stress.add_argument(
        "--memory-limit", type=_megabytes, metavar="MB", help="on Linux and Windows (default: none)"
    )

    serve = command("serve", "serve the page on this computer and open it")
    serve.add_argument("--port", type=_port, default=links.LOCAL_PORT, help="default: %(default)s")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    build = command("build", "write the static site")
    build.add_argument("directory", type=Path, metavar="DIR")
    build.add_argument(
        "--base", default="", metavar="URL", help="its address, for the image in link previews"
    )
    return parser
