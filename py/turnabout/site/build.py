"""Assembles the static site.

All but index.html, the manifest and the service worker lies in folders named by their contents, so
no cache anywhere can mix two releases.
"""

import json
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from turnabout.core.errors import PuzzleError
from turnabout.site import bytecode, page_text, paths, runtime
from turnabout.site.paths import PACKAGE, SOURCE, Files

HASHED_FOLDER = re.compile(r"(app|runtime)-[0-9a-f]{12}")
_RELEASE_SLOT = '<script id="release" type="application/json">null</script>'
_NOT_IN_THE_PAGE = ("site", "shell", "__main__.py")
_ICONS_SLOT = '<div id="icons" hidden>'


def sources() -> list[Path]:
    return [*_modules(PACKAGE), *_static(), SOURCE / "index.html", SOURCE / "pyscript.toml"]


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
    return sorted(
        path for path in (SOURCE / "static").iterdir() if path.is_file() and path.name[0] != "."
    )


def _segno() -> Files:
    spec = find_spec("segno")
    if spec is None or spec.origin is None:
        raise PuzzleError(
            'Building the site needs segno. Use "python3 run.py", or pip install the project.'
        )
    return _package(Path(spec.origin).parent) | runtime.standard_modules(runtime.FOR_SEGNO)


def _hashed(prefix: str, files: Files) -> tuple[str, Files]:
    parts = (part for name in sorted(files) for part in (name.encode(), files[name]))
    folder = f"{prefix}-{paths.digest(parts)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def assemble() -> Files:
    runtime_folder, site = _hashed("runtime", runtime.files())
    app = {path.name: path.read_bytes() for path in _static()}
    worker, manifest, icons = (
        app.pop(name).decode() for name in ("sw.js", "manifest.webmanifest", "icons.svg")
    )
    app["pyscript.toml"] = (
        (SOURCE / "pyscript.toml")
        .read_bytes()
        .replace(b"./runtime/", f"./{runtime_folder}/".encode())
    )
    app["turnabout.zip"] = bytecode.compiled(_package(PACKAGE))
    app["qr.zip"] = bytecode.compiled(_segno())
    app_folder, app = _hashed("app", app)
    site |= app

    loaded = {
        name: len(data)
        for name, data in site.items()
        if name.startswith(runtime_folder) and ".txt" not in name
    }
    loaded |= {
        name: len(app[name])
        for name in (f"{app_folder}/pyscript.toml", f"{app_folder}/turnabout.zip")
    }
    release = json.dumps(
        {"app": app_folder, "runtime": runtime_folder, "sizes": dict(sorted(loaded.items()))}
    )
    page = page_text.translated((SOURCE / "index.html").read_text(encoding="utf-8"))
    page = page.replace(_RELEASE_SLOT, _RELEASE_SLOT.replace("null", release))
    page = page.replace(_ICONS_SLOT, _ICONS_SLOT + icons)
    page = page.replace('"static/manifest', '"manifest').replace('"static/', f'"{app_folder}/')
    site["index.html"] = page.replace('"pyscript.toml"', f'"{app_folder}/pyscript.toml"').encode()
    site["manifest.webmanifest"] = manifest.replace('"static/', f'"{app_folder}/').encode()
    contents = {
        "id": paths.digest(site[name] for name in sorted(site)),
        "app": app_folder,
        "files": sorted(site),
    }
    site["sw.js"] = worker.replace(
        "const RELEASE = null;", f"const RELEASE = {json.dumps(contents)};"
    ).encode()
    return site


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
        site = assemble()
        for name, data in site.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(data)
        current = {name.split("/")[0] for name in site}
        for path in directory.iterdir():
            if HASHED_FOLDER.fullmatch(path.name) and path.name not in current:
                shutil.rmtree(path)
    except OSError as error:
        raise PuzzleError(f"Cannot write the site to {directory}: {error.strerror}.") from None
