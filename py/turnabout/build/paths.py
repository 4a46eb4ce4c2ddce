"""Where the site's sources and the build's downloads are, in a checkout or in an installed copy."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from turnabout.core.errors import PuzzleError

PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (PACKAGE / "build/source").is_dir()
SOURCE = PACKAGE / "build/source" if _INSTALLED else PACKAGE.parents[1]
STATIC = SOURCE / "static"

Files = dict[str, bytes]


def cache() -> Path:
    if chosen := os.environ.get("TURNABOUT_CACHE"):
        return Path(chosen).resolve()
    if not _INSTALLED:
        return SOURCE / ".cache"
    home = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    )
    return Path(home, "turnabout")


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[
        :12
    ]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder that is filled once. It appears whole or not at all, so a second try starts clean."""
    folder = cache() / name
    if not folder.is_dir():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            work = Path(tempfile.mkdtemp(prefix="partial-", dir=folder.parent))
        except OSError as error:
            raise PuzzleError(
                f"Cannot write to {folder.parent}: {error.strerror}. Set TURNABOUT_CACHE."
            ) from None
        try:
            fill(work)
            if not folder.is_dir():
                work.rename(folder)
        finally:
            shutil.rmtree(work, ignore_errors=True)
    return folder


def source_of(path: str) -> Path:
    """Locates a source file, given its path from the root of a checkout."""
    in_package = path.removeprefix("py/turnabout/")
    return SOURCE / path if in_package == path else PACKAGE / in_package
