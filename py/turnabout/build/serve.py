"""Serves the site on loopback, building it again whenever the page is loaded after an edit."""

import errno
import socket
import sys
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from turnabout.build.paths import Files
from turnabout.build.processes import say
from turnabout.build.site import HASHED_FOLDER, NOT_FOUND, assemble, sources
from turnabout.core.errors import PuzzleError

_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class _Site:
    def __init__(self) -> None:
        self.files: Files = {}
        self._stamps: list[tuple[str, int]] = []
        self._lock = threading.Lock()

    def refresh(self) -> None:
        with self._lock:
            stamps = [(str(path), path.stat().st_mtime_ns) for path in sources()]
            if stamps != self._stamps:
                # Earlier files stay, for tabs that are still open on them.
                self.files = self.files | assemble()
                self._stamps = stamps


def _handler(site: _Site) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.lstrip("/") or "index.html"
            if name == "index.html":
                try:
                    site.refresh()
                except PuzzleError as error:
                    # Not an error status, to which the service worker would answer with stale code.
                    self._send(
                        f"The build failed.\n\n{error}".encode(),
                        "text/plain; charset=utf-8",
                        "no-store",
                    )
                    return
            if name not in site.files:
                self._send(site.files[NOT_FOUND], _TYPES[".html"], "no-cache", 404)
                return
            keep = "max-age=31536000, immutable" if HASHED_FOLDER.match(name) else "no-cache"
            self._send(
                site.files[name],
                _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
                keep,
            )

        def _send(self, body: bytes, media_type: str, caching: str, status: int = 200) -> None:
            self.send_response(status)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", caching)
            try:
                self.end_headers()
                self.wfile.write(body)
            except ConnectionError:
                self.close_connection = True

        def log_message(self, format: str, *args: object) -> None:
            """Quiet: a line for each file would bury the address."""

    return Handler


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        if sys.platform == "win32":
            # There SO_REUSEADDR shares a port that is in use, and TIME_WAIT does not need it.
            self.allow_reuse_address = False
            # Even so, loopback can be taken from a server that listens on every address.
            with socket.socket() as probe:
                probe.bind(("", self.server_address[1]))
        super().server_bind()


def serve(port: int, open_browser: bool) -> None:
    site = _Site()
    try:
        server = _Server(("127.0.0.1", port), _handler(site))
    except OSError as error:
        # Windows denies access to a port that is held exclusively, or by another user.
        held = sys.platform == "win32" and error.errno == errno.EACCES
        # Another port is not picked silently: a browser keeps a separate library for each.
        reason = (
            "it is in use, perhaps by Turnabout already"
            if held or error.errno == errno.EADDRINUSE
            else error.strerror
        )
        raise PuzzleError(
            f"Cannot serve on port {port}: {reason}. Choose another with --port."
        ) from None
    with server:
        site.refresh()
        address = f"http://127.0.0.1:{server.server_port}/"
        print(address, flush=True)
        say("Turnabout is at that address. Press Ctrl-C to stop.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
