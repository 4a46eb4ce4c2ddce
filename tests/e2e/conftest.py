import pytest
from playwright.sync_api import expect, sync_playwright

from tests import samples
from tests.browser import Host, launch
from tests.e2e.driver import DESKTOP, App
from tests.e2e.warm_contexts import CLIPBOARD, WarmContexts
from turnabout.build.site import build
from turnabout.kinds import LINKS

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The compiled, trimmed site that users get."""
    folder = tmp_path_factory.mktemp("host") / "some/sub path"
    build(folder)
    return folder


@pytest.fixture(scope="session")
def site(built):
    with Host(built.parents[1]) as host:
        yield host.url + "some/sub%20path/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    """For contexts that last one test, where optimising WebAssembly costs more than it saves."""
    return launch(playwright, "--js-flags=--liftoff-only")


class Visitor:
    """Opens the page, each time as someone new, and notes what no page should do."""

    def __init__(self, browser, site, warm_contexts=None):
        self.browser, self.site, self._warm_contexts = browser, site, warm_contexts
        self.contexts, self.errors, self.outside, self._borrowed = [], [], [], []
        self._listeners = {
            "console": lambda message: message.type == "error" and self.errors.append(message.text),
            "weberror": lambda error: self.errors.append(str(error.error)),
            "request": lambda request: self._note(request),
        }

    def context(self, device=DESKTOP, **options):
        """A context of the test's own, to route or take offline. It allows the service worker."""
        context = self.browser.new_context(**device, **options, permissions=CLIPBOARD)
        self.contexts.append(self._watched(context))
        return context

    def _watched(self, context):
        for event, listener in self._listeners.items():
            context.on(event, listener)
        return context

    def _new_page(self, context=None, device=DESKTOP, **options):
        pool = self._warm_contexts
        if context or options or not (pool and pool.site == self.site):
            return (context or self.context(device, **options)).new_page()
        self._borrowed.append(warm := pool.take(device))
        self._watched(warm.context)
        return warm.new_page()

    def leave(self):
        for context in self.contexts:
            context.close()
        for warm in self._borrowed:
            self._warm_contexts.give_back(warm)
            for event, listener in self._listeners.items():
                warm.context.remove_listener(event, listener)

    def _note(self, request):
        if not request.url.startswith((self.site, "data:", "blob:", "file:")):
            self.outside.append(request.url)

    def with_code(self, code):
        """A new visitor, whose page runs this Python just before it starts."""
        context = self.context(service_workers="block")

        def add_code(route):
            page = route.fetch().text()
            added = page.replace("start()", f"exec({code!r}); start()")
            route.fulfill(body=added, content_type="text/html; charset=utf-8")

        context.route(self.site, add_code)
        return context

    def before_python(self, fragment="", context=None, **options):
        """A page whose runtime is held back until `let_python_in` is called."""
        page, held = self._new_page(context, **options), []
        page.route("**/*.wasm", lambda route: held.append(route), times=1)
        page.goto(self.site + fragment)
        app = App(page)
        app.let_python_in = lambda: (held[0].continue_(), app.wait())
        return app

    def __call__(self, puzzle=None, mode="edit", url=None, context=None, **options):
        page = self._new_page(context, **options)
        puzzle = samples.puzzle(puzzle) if isinstance(puzzle, str) else puzzle
        page.goto(url or (LINKS.url(puzzle, self.site, mode) if puzzle else self.site))
        return App(page).wait()


@pytest.fixture(scope="session")
def warm_contexts(playwright, site, built):
    return WarmContexts(launch(playwright), site, built)


@pytest.fixture
def visit(browser, site, warm_contexts):
    visitor = Visitor(browser, site, warm_contexts)
    yield visitor
    visitor.leave()
    assert (visitor.errors, visitor.outside) == ([], [])
