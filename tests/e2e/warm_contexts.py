"""Browser contexts that tests take turns in, so that each need not compile Pyodide again.

Each keeps a tab that holds the compiled WebAssembly. A tab that it opens shares its process, and so
that code, and starts in less than half the time. Python and storage still start from nothing.
"""

CLIPBOARD = ["clipboard-read", "clipboard-write"]
_MOST_IDLE = 4


class WarmContext:
    def __init__(self, browser, site, wasm, device):
        self.device = device
        self.context = browser.new_context(**device, permissions=CLIPBOARD, service_workers="block")
        self._keeper = self.context.new_page()
        self._keeper.goto(site + "sw.js")  # any file of the site that shows as text
        self._keeper.evaluate(
            "async (url) => { window.kept = await WebAssembly.compileStreaming(fetch(url)) }",
            site + wasm,
        )

    def new_page(self):
        with self._keeper.expect_popup() as opened:
            self._keeper.evaluate("void open()")
        return opened.value

    def clear(self):
        for page in self.context.pages:
            if page != self._keeper:
                page.close()
        self._keeper.evaluate(
            """async () => {
                for (const name of await caches.keys()) await caches.delete(name);
                localStorage.clear();
            }"""
        )


class WarmContexts:
    def __init__(self, browser, site, built):
        (wasm,) = built.glob("*/*.wasm")
        self.site, self._browser, self._wasm = site, browser, wasm.relative_to(built).as_posix()
        self._idle = []

    def take(self, device):
        for warm in reversed(self._idle):
            if warm.device == device:
                self._idle.remove(warm)
                warm.clear()  # again, in case a closing tab wrote late
                return warm
        return WarmContext(self._browser, self.site, self._wasm, device)

    def give_back(self, warm):
        warm.clear()
        self._idle.append(warm)
        if len(self._idle) > _MOST_IDLE:
            self._idle.pop(0).context.close()
