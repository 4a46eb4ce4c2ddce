"""Assembles the static site.

All but the two pages, the manifest and the service worker lies in folders named by their contents,
so no cache anywhere can mix two releases.
"""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path
from types import ModuleType

import chardet
import segno

from turnabout.build import (
    bytecode,
    compiler,
    dailies,
    languages,
    notices,
    page,
    paths,
    ready_packs,
    runtime,
    scripts,
)
from turnabout.build.paths import PACKAGE, SOURCE, STATIC, Files
from turnabout.core.errors import PuzzleError

HASHED_FOLDER = re.compile(r"(app|runtime|library)-[0-9a-f]{12}")
NOT_FOUND = "404.html"
_WORKER = "turnabout/contest/worker/"
_IN_THE_WORKER = (_WORKER, "turnabout/__init__.py", "turnabout/contest/__init__.py")
_NOT_IN_THE_PAGE = (_WORKER, *(f"turnabout/{part}" for part in ("__main__", "api", "build", "cli")))


def sources() -> list[Path]:
    """Every file that the site is made from."""
    folders = PACKAGE, STATIC, SOURCE / "notices", languages.FOLDER
    found = (path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc")
    return [SOURCE / "index.html", SOURCE / "pyscript.toml", *sorted(found)]


def _package(folder: Path, root: Path, *patterns: str) -> Files:
    found = (path for pattern in patterns for path in folder.rglob(pattern))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in found}


def _own_code() -> tuple[Files, Files]:
    """Our code for the page and for the worker. Neither loads the public library."""
    code = _package(PACKAGE, PACKAGE.parent, "*.py", "dailies.txt") | {"turnabout/__init__.py": b""}
    in_worker = {name: code[name] for name in code if name.startswith(_IN_THE_WORKER)}
    return {name: code[name] for name in code if not name.startswith(_NOT_IN_THE_PAGE)}, in_worker


def _static() -> list[Path]:
    """The files that are served as they are, or nearly."""
    found = (path for path in STATIC.iterdir() if path.is_file() and path.name[0] != ".")
    return sorted(path for path in found if not page.is_inlined(path))


def _library(package: ModuleType, standard_modules: str) -> bytes:
    """A zip of an installed library, with its data and what it needs of the standard library."""
    folder = Path(package.__path__[0])
    files = _package(folder, folder.parent, "*.py", "*.bin")
    return bytecode.compiled(files | runtime.standard_modules(standard_modules))


def _hashed(prefix: str, files: Files) -> tuple[str, Files]:
    parts = (part for name in sorted(files) for part in (name.encode(), files[name]))
    folder = f"{prefix}-{paths.digest(parts)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _integrities(files: Files) -> dict[str, str]:
    """Each file's hash, as the `integrity` of a fetch takes it."""
    hashes = {name: hashlib.sha256(files[name]).digest() for name in sorted(files)}
    return {name: f"sha256-{base64.b64encode(one).decode()}" for name, one in hashes.items()}


def assemble(base: str = "") -> Files:
    """`base` is the site's address, if it is known."""
    standard = bytecode.compiled(runtime.standard_modules(runtime.STANDARD_LIBRARY))
    runtime_folder, site = _hashed("runtime", runtime.files() | {"python_stdlib.zip": standard})
    app = {path.name: path.read_bytes() for path in _static()}
    not_found, preview = app.pop(NOT_FOUND), app.pop(page.LINK_PREVIEW)
    worker, manifest = (app.pop(name).decode() for name in ("sw.js", "manifest.webmanifest"))
    app["pyscript.toml"] = (
        (SOURCE / "pyscript.toml")
        .read_bytes()
        .replace(b"./runtime/", f"./{runtime_folder}/".encode())
    )
    code, in_worker = _own_code()
    whole = runtime.whole_library() | in_worker
    library_folder, library = _hashed("library", {"library.zip": bytecode.compiled(whole)})
    on_demand = {name: scripts.bundled(scripts.PROGRAM / name, "esm") for name in scripts.ON_DEMAND}
    # Its own worker stores it, so the service worker does not list it.
    compiler_folder, clang = _hashed("library", compiler.files())
    on_demand["packs.json"] = ready_packs.as_json()
    app["turnabout.zip"] = bytecode.solid(bytecode.compiled(code))
    app["qr.zip"] = _library(segno, runtime.FOR_SEGNO)
    app["decoding.zip"] = _library(chardet, runtime.FOR_CHARDET)
    app["notices.html"] = notices.page()
    app |= {f"daily-{month}.json": links for month, links in dailies.by_month().items()}
    spoken = languages.built()
    translations = {name: data for one in spoken.values() for name, data in one.files.items()}
    app_folder, app = _hashed("app", app | on_demand | translations)
    site |= app | library
    # The service worker stores each of these groups only once the page has asked it to.
    groups = {tag: [f"{app_folder}/{name}" for name in one.files] for tag, one in spoken.items()}
    groups["everything"] = [*library, *(f"{app_folder}/{name}" for name in on_demand)]

    for_start = (runtime_folder, f"{app_folder}/pyscript.toml", f"{app_folder}/turnabout.zip")
    loaded = {name: site[name] for name in sorted(site) if name.startswith(for_start)}
    release = {
        "app": app_folder,
        "runtime": runtime_folder,
        "library": library_folder,
        "compiler": compiler_folder,
        "compilerSizes": {name.partition("/")[2]: len(data) for name, data in clang.items()},
        "languages": {tag: one.built_in for tag, one in spoken.items()},
        "sizes": {name: len(data) for name, data in loaded.items()},
        "hashes": _integrities(loaded),
    }
    site["index.html"] = page.assembled(app_folder, release, spoken, base)
    site["manifest.webmanifest"] = manifest.replace('"static/', f'"{app_folder}/').encode()
    contents = {
        "id": paths.digest(site[name] for name in sorted(site)),
        "app": app_folder,
        "files": sorted(set(site).difference(*groups.values())),
        "onDemand": groups,
        "hashes": _integrities(site),
    }
    site["sw.js"] = worker.replace(
        "const RELEASE = null;", f"const RELEASE = {json.dumps(contents)};"
    ).encode()
    return site | clang | {NOT_FOUND: not_found, page.LINK_PREVIEW: preview}


def build(directory: Path, base: str = "") -> None:
    """Replaces an earlier build in `directory`, and leaves anything else there alone."""
    index = directory / "index.html"
    try:
        if (
            index.exists()
            and b'<script id="release" type="application/json">{' not in index.read_bytes()
        ):
            raise PuzzleError(
                f"{directory} holds another index.html. Choose a new or empty folder."
            )
        site, theirs = assemble(base), directory / NOT_FOUND
        if theirs.exists() and b'name="generator" content="Turnabout"' not in theirs.read_bytes():
            del site[NOT_FOUND]
        for name, data in site.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(data)
        current = {name.split("/")[0] for name in site}
        for path in directory.iterdir():
            if HASHED_FOLDER.fullmatch(path.name) and path.name not in current:
                shutil.rmtree(path)
    except OSError as error:
        raise PuzzleError(f"Cannot write the site to {directory}: {error.strerror}.") from None
