"""Finding Chromium, and hosting a folder as the plainest static host would."""

import functools
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def chromium_path():
    """From TURNABOUT_CHROMIUM or PATH. None means Playwright's own."""
    names = ("chromium", "google-chrome", "chromium-browser")
    return os.environ.get("TURNABOUT_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A browser that drops a connection is not a fault."""


class Host:
    def __init__(self, folder):
        self._server = _Server(("127.0.0.1", 0), functools.partial(_Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
