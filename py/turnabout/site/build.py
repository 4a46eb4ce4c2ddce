"""Assembles the static site.

All but the two pages, the manifest and the service worker lies in folders named by their contents,
so no cache anywhere can mix two releases.
"""

import base64
import hashlib
import json
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from turnabout.core.errors import PuzzleError
from turnabout.site import bytecode, languages, notices, page, paths, ready_packs, runtime, scripts
from turnabout.site.paths import PACKAGE, SOURCE, STATIC, Files

HASHED_FOLDER = re.compile(r"(app|runtime|library)-[0-9a-f]{12}")
NOT_FOUND = "404.html"
_NOT_IN_THE_PAGE = ("site", "shell", "__main__.py")
# What the page fetches only for Watch, checking, test packs, dailies, or to run a user's program.
_EXTRAS = re.compile(
    r"turnabout/((studio|web)/program/.*|judge/(causes|hunting|packs|runs)"
    r"|core/(mistakes|tracing)|\w+/play/replay|\w+/generate/dailies"
    r"|\w+/judge/(cases|check|edge_cases|evidence|mistakes|output|questions|wrong_replay))\.(py|txt)"
)
_IN_THE_WORKER = ("turnabout/web/program/harness.py", "turnabout/web/program/system.py")


def sources() -> list[Path]:
    others = [SOURCE / "pyscript.toml", *SOURCE.glob("notices/*"), *STATIC.glob("program/*")]
    code = [*_modules(PACKAGE), *_data()]
    return [*code, *_static(), *page.sources(), *languages.sources(), *sorted(others)]


def _data() -> list[Path]:
    return sorted(PACKAGE.glob("*/generate/*.txt"))


def _modules(package: Path) -> list[Path]:
    found = package.rglob("*.py")
    return sorted(
        path for path in found if path.relative_to(package).parts[0] not in _NOT_IN_THE_PAGE
    )


def _package(package: Path) -> Files:
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes() for path in _modules(package)
    }


def _static() -> list[Path]:
    """The files that are served as they are, or nearly."""
    found = (path for path in STATIC.iterdir() if path.is_file() and path.name[0] != ".")
    return sorted(set(found) - set(page.sources()))


def _library(name: str, standard_modules: str) -> bytes:
    """A zip of an installed library, with its data and what it needs of the standard library."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise PuzzleError(
            f'Building the site needs {name}. Use "python3 run.py", or pip install the project.'
        )
    folder = Path(spec.origin).parent
    data = {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in folder.rglob("*.bin")
    }
    return bytecode.compiled(_package(folder) | data | runtime.standard_modules(standard_modules))


def _hashed(prefix: str, files: Files) -> tuple[str, Files]:
    parts = (part for name in sorted(files) for part in (name.encode(), files[name]))
    folder = f"{prefix}-{paths.digest(parts)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _integrities(files: Files) -> dict[str, str]:
    """Each file's hash, as the `integrity` of a fetch takes it."""
    hashes = {name: hashlib.sha256(files[name]).digest() for name in sorted(files)}
    return {name: f"sha256-{base64.b64encode(one).decode()}" for name, one in hashes.items()}


def assemble() -> Files:
    standard = bytecode.compiled(runtime.standard_modules(runtime.STANDARD_LIBRARY))
    runtime_folder, site = _hashed("runtime", runtime.files() | {"python_stdlib.zip": standard})
    app = {path.name: path.read_bytes() for path in _static()}
    not_found = app.pop(NOT_FOUND)
    worker, manifest = (app.pop(name).decode() for name in ("sw.js", "manifest.webmanifest"))
    app["pyscript.toml"] = (
        (SOURCE / "pyscript.toml")
        .read_bytes()
        .replace(b"./runtime/", f"./{runtime_folder}/".encode())
    )
    code = _package(PACKAGE)
    code |= {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in _data()}
    whole = runtime.whole_library() | {name: code.pop(name) for name in _IN_THE_WORKER}
    whole |= {f"{up.as_posix()}/__init__.py": b"" for up in Path(_IN_THE_WORKER[0]).parents[:-1]}
    library_folder, library = _hashed("library", {"library.zip": bytecode.compiled(whole)})
    extras = {name: code.pop(name) for name in list(code) if _EXTRAS.fullmatch(name)}
    on_demand = {
        name: scripts.bundled(f"program/{name}", "esm") for name in ("editor.js", "worker.js")
    }
    on_demand["packs.json"] = ready_packs.as_json()
    app["extras.zip"] = bytecode.compiled(extras)
    app["turnabout.zip"] = bytecode.compiled(code)
    app["qr.zip"] = _library("segno", runtime.FOR_SEGNO)
    app["decoding.zip"] = _library("chardet", runtime.FOR_CHARDET)
    app["notices.html"] = notices.page()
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
        "languages": {tag: one.built_in for tag, one in spoken.items()},
        "sizes": {name: len(data) for name, data in loaded.items()},
        "hashes": _integrities(loaded),
    }
    site["index.html"] = page.assembled(app_folder, release, spoken)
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
    return site | {NOT_FOUND: not_found}


def build(directory: Path) -> None:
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
        site, theirs = assemble(), directory / NOT_FOUND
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
