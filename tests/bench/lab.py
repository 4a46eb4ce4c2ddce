"""What the benchmarks share: the built site, a stock PyScript page, and a browser."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from tests.e2e.driver import DESKTOP, App
from turnabout.build import runtime
from turnabout.build.site import build
from turnabout.kinds import LINKS

_STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<body><script type="py" config="pyscript.toml">import js; js.performance.mark("ready")</script>"""


def lay_out(folder):
    build(folder / "app")
    shutil.copytree(runtime.packages() / "@pyscript/core/dist", folder / "stock/pyscript")
    shutil.copytree(runtime.packages() / "pyodide", folder / "stock/pyodide")
    (folder / "stock/index.html").write_text(_STOCK_PAGE)
    (folder / "stock/pyscript.toml").write_text('interpreter = "./pyodide/pyodide.mjs"\n')


class Lab:
    def __init__(self, browser, url, folder):
        self.browser, self.url, self.folder = browser, url, folder

    @contextmanager
    def page(self):
        with self.browser.new_context(**DESKTOP) as context:
            yield context.new_page()

    @contextmanager
    def app(self, puzzle=None, mode="edit"):
        """Settled: the service worker has finished installing and the verdict is in."""
        with self.page() as page:
            page.goto(f"{self.url}app/{LINKS.fragment(puzzle, mode) if puzzle else ''}")
            app = App(page).wait()
            page.wait_for_function("navigator.serviceWorker.controller")
            page.wait_for_timeout(1500)
            yield app

    @contextmanager
    def timing_page(self):
        """Gives a function that makes a call to in_page.py and returns its value."""
        sources = {
            name: (Path(__file__).parent / f"{name}.py").read_text("utf-8")
            for name in ("boards", "in_page")
        }
        with self.app() as app:
            app.python(
                "import pathlib, sys\n"
                "folder = pathlib.Path('tests/bench')\nfolder.mkdir(parents=True)\n"
                f"for name, text in {sources!r}.items():\n    (folder / f'{{name}}.py').write_text(text)\n"
                "result = sys.path_importer_cache.clear()"
            )
            yield lambda call: app.python(
                f"from tests.bench import in_page\nresult = in_page.{call}"
            )

    def in_page(self, call):
        with self.timing_page() as ask:
            return ask(call)


def row(what, figure, baseline, target, met):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"| {what} | {figure} | {baseline} | {target} | {verdict} |", flush=True)
