"""The page of notices that the site's third-party parts require."""

import json
import re
from collections.abc import Iterator
from html import escape
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from turnabout.build import paths, runtime, scripts


class _Part(NamedTuple):
    name: str
    licence: str
    source: str
    text: str
    note: str = ""


_GITHUB = "https://github.com/"

# From the source maps. No versions: the installed ones need not be those that PyScript bundled.
_IN_PYSCRIPT = """
    @webreflection/fetch @webreflection/idb-map @webreflection/utils add-promise-listener
    basic-devtools coincident html-escaper next-resolver plain-tag reflected-ffi sticky-module
    type-checked-collections weak-id
"""

# Rows of name, licence, source and a file in notices/. A bare source is a GitHub repository.
_COPIED_INTO_PYSCRIPT = """
    basic-toml | ISC | WebReflection/basic-toml | basic-toml
    flatted | ISC | WebReflection/flatted | flatted
    mip, from micropython-lib | MIT | micropython/micropython-lib | mip
"""
_IN_PYODIDE = """
    hiwire | MPL-2.0 | pyodide/hiwire | mpl-2.0
    error-stack-parser | MIT | stacktracejs/error-stack-parser | error-stack-parser
    stackframe | MIT | stacktracejs/stackframe | stackframe
    Wheel helpers from pip | MIT | pypa/pip | pip
    A helper from packaging | BSD-2-Clause | pypa/packaging | packaging
    Emscripten 5.0.3 | MIT or NCSA | emscripten-core/emscripten | emscripten
    musl | MIT | https://musl.libc.org/ | musl
    libc++, libc++abi, libunwind, compiler-rt | Apache-2.0 with LLVM-exception | llvm/llvm-project | llvm
    MiniLZ4 | MIT | pierrec/node-lz4 | minilz4
    bzip2 1.0.6 | bzip2-1.0.6 | https://sourceware.org/bzip2/ | bzip2
    libffi | MIT | libffi/libffi | libffi
    liblzma 5.2.2, from XZ Utils | Public domain | https://tukaani.org/xz/ |
    SQLite 3.39.0 | Public domain | https://www.sqlite.org/ |
    zlib 1.3.1 | Zlib | madler/zlib | zlib
    Zstandard 1.5.7 | BSD-3-Clause | facebook/zstd | zstd
"""
# With no source of their own, they are in CPython's.
_IN_CPYTHON = """
    Expat 2.7.3 | MIT | libexpat/libexpat | expat
    HACL* | MIT | hacl-star/hacl-star | hacl
    KaRaMeL's headers, in HACL* | Apache-2.0 (its text is under PyScript) | | karamel
    mimalloc | MIT | microsoft/mimalloc | mimalloc
    mpdecimal 2.5.1 | BSD-2-Clause | https://www.bytereef.org/mpdecimal/ | mpdecimal
    Unicode Character Database 16.0.0 | Unicode-3.0 | https://www.unicode.org/ucd/ | unicode
    cfuhash | BSD-3-Clause | | cfuhash
    Cookie management | Permissive | | cookies
    Global Unbounded Sequences | BSD-2-Clause | | qsbr
    Mersenne Twister | BSD-3-Clause | | mersenne-twister
    Parts of asyncio, from uvloop | MIT | MagicStack/uvloop | uvloop
    SipHash | MIT | majek/csiphash | siphash
    strtod and dtoa | Permissive | | dtoa
    The logging package | Permissive | | logging
    The Unicode string type | Permissive | | unicode-type
    UUencode and UUdecode | Permissive | | uu
    Zstandard bindings, from pyzstd | BSD-3-Clause | Rogdham/pyzstd | pyzstd
"""

_NO_FILE = (
    "By Andrea Giammarchi. The package declares the ISC licence but holds no copy of it, so this is "
    "the text from the same author's plain-tag."
)
_NATIVE_FS = (
    "It holds a port of Pyodide's nativefs.ts, under the MPL-2.0 (its text is under Pyodide)."
)
_PYODIDE = (
    "Pyodide's source code is available under the MPL-2.0 at the address above. Turnabout's build "
    "changes Pyodide in three ways: it trims the standard library, Pyodide's own Python modules "
    "included, to the modules in use and compiles them to bytecode; it empties the lock file's list "
    "of packages; and it renames the two .mjs files to .js, changing that file name where they "
    "mention it."
)
_CPYTHON = (
    "Summary of changes: Pyodide patches CPython and compiles it to WebAssembly (the patches are in "
    "cpython/patches in Pyodide's source). Turnabout's build leaves out the standard library's unused "
    "modules, and compiles the rest to bytecode without docstrings or assertions. Users' programs get "
    "the whole library, compiled in the same way."
)

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Third-party notices · Turnabout</title>
<link rel="icon" href="data:,">
<style>
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
body { max-width: 46rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { line-height: 1.2; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid; }
h3 { margin: 1.25rem 0 0; font-size: 1rem; }
p { margin: .25rem 0; }
summary { padding: .25rem 0; cursor: pointer; }
pre { font: .8125rem/1.4 ui-monospace, monospace; white-space: pre-wrap; }
</style>
<main>
<h1>Third-party notices</h1>
<p>Turnabout includes the software below, each part under its own licence.</p>
"""


def page() -> bytes:
    # Cloudflare would otherwise hide the authors' addresses behind a script.
    lines = [_HEAD, "<!--email_off-->"]
    for title, parts in _groups().items():
        lines += [f"<h2>{escape(title)}</h2>", *(line for part in parts for line in _html(part))]
    return "\n".join([*lines, "<!--/email_off-->\n</main>\n</html>\n"]).encode()


def _html(part: _Part) -> Iterator[str]:
    source = escape(part.source)
    yield f"<h3>{escape(part.name)}</h3>"
    yield f'<p>{escape(part.licence)}. Source: <a href="{source}">{source}</a></p>'
    if part.note:
        yield f"<p>{escape(part.note)}</p>"
    if part.text:
        yield f"<details><summary>Full notice</summary><pre>{escape(part.text)}</pre></details>"


def _groups() -> dict[str, list[_Part]]:
    folder = runtime.packages()
    pyodide = _manifest(folder / "pyodide")["version"]
    python = json.loads(_read(folder / "pyodide/pyodide-lock.json"))["info"]["python"]
    pyodide_source = f"{_GITHUB}pyodide/pyodide/tree/{pyodide}"
    python_source = f"{_GITHUB}python/cpython/tree/v{python}"
    return {
        "PyScript, and what it bundles": list(_pyscript(folder)),
        "Pyodide, and what it links": [
            _Part(f"Pyodide {pyodide}", "MPL-2.0", pyodide_source, _kept("mpl-2.0"), _PYODIDE),
            *_rows(_IN_PYODIDE),
        ],
        "Python, and what it incorporates": [
            _Part(f"CPython {python}", "PSF-2.0", python_source, _kept("cpython"), _CPYTHON),
            *_rows(_IN_CPYTHON, python_source),
        ],
        "The editor for programs": list(_editor(folder)),
        "QR codes": [_installed("segno", "BSD-3-Clause", "heuer/segno")],
        "Opening files": [_installed("chardet", "0BSD", "chardet/chardet")],
    }


def _pyscript(folder: Path) -> Iterator[_Part]:
    core = folder / "@pyscript/core"
    name = f"PyScript {_manifest(core)['version']}"
    yield _Part(name, "Apache-2.0", f"{_GITHUB}pyscript/pyscript", _licence(core))
    text = _licence(folder / "polyscript")
    yield _Part("polyscript", "Apache-2.0", f"{_GITHUB}pyscript/polyscript", text, _NATIVE_FS)
    for name in _IN_PYSCRIPT.split():
        source = f"{_GITHUB}WebReflection/{name.split('/')[-1]}"
        yield _Part(name, _manifest(folder / name)["license"], source, _licence(folder / name))
    for name in ("codedent", "to-json-callback"):
        text = _licence(folder / "plain-tag")
        yield _Part(name, "ISC", f"{_GITHUB}WebReflection/{name}", text, _NO_FILE)
    text = _read(core / "src/3rd-party-licenses/toml.license.txt")
    yield _Part("toml-j0.4", "MIT", f"{_GITHUB}jakwings/toml-j0.4", text)
    yield from _rows(_COPIED_INTO_PYSCRIPT)


def _editor(folder: Path) -> Iterator[_Part]:
    for name in scripts.packages_in(scripts.PROGRAM / "editor.js", "esm"):
        manifest = _manifest(folder / name)
        source = re.findall(r"https://\S+?(?=\.git|')", str(manifest["repository"]))[0]
        yield _Part(name, manifest["license"], source, _licence(folder / name))


def _installed(name: str, licence: str, repository: str) -> _Part:
    library = metadata.distribution(name)
    [text] = [file.read_text("utf-8") for file in library.files or () if file.name == "LICENSE"]
    return _Part(f"{name} {library.version}", licence, _GITHUB + repository, text)


def _rows(table: str, default_source: str = "") -> Iterator[_Part]:
    for row in table.strip().splitlines():
        name, licence, source, file = (cell.strip() for cell in row.split("|"))
        if source and "://" not in source:
            source = _GITHUB + source
        yield _Part(name, licence, source or default_source, file and _kept(file))


def _manifest(package: Path) -> dict[str, str]:
    manifest: dict[str, str] = json.loads(_read(package / "package.json"))
    return manifest


def _licence(package: Path) -> str:
    return _read(min(package.glob("LICENSE*")))


def _kept(name: str) -> str:
    return _read(paths.SOURCE / "notices" / f"{name}.txt")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
