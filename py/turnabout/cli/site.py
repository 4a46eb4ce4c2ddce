"""The commands that serve and write the static site."""

from argparse import Namespace

from turnabout.build import serve as server, site
from turnabout.cli import terminal


def serve(options: Namespace) -> int:
    server.serve(options.port, open_browser=not options.no_open)
    return 0


def build(options: Namespace) -> int:
    site.build(options.directory, options.base)
    terminal.report(f"Wrote the site to {options.directory}")
    return 0
