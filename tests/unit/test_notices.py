"""When a new PyScript or Pyodide fails one of these, bring build/notices.py up to date."""

import html
import json
import re
import subprocess
from importlib import metadata
from pathlib import Path

import pytest

from turnabout.build import notices, runtime

# Built-in modules that wrap a library or carry a notice, and the start of that part's heading.
WRAPPERS = {
    **dict.fromkeys(["_blake2", "_hmac", "_md5", "_sha1", "_sha2", "_sha3"], "HACL*"),
    "_bz2": "bzip2",
    "_ctypes": "libffi",
    "_decimal": "mpdecimal",
    "_lzma": "liblzma",
    "_pyodide_core": "hiwire",
    "_random": "Mersenne Twister",
    "_sqlite3": "SQLite",
    "_tracemalloc": "cfuhash",
    "_zstd": "Zstandard",
    "binascii": "UUencode",
    "pyexpat": "Expat",
    "unicodedata": "Unicode Character Database",
    "zlib": "zlib",
}
CPYTHONS_OWN = """
    _abc _ast _asyncio _bisect _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr
    _codecs_tw _collections _contextvars _csv _datetime _elementtree _functools _heapq _imp _io _json
    _locale _lsprof _multibytecodec _opcode _operator _pickle _posixsubprocess _queue
    _remote_debugging _signal _socket _sre _stat _statistics _string _struct _suggestions _symtable
    _sysconfig _testbuffer _testcapi _testclinic _testclinic_limited _testinternalcapi
    _testlimitedcapi _thread _tokenize _types _typing _warnings _weakref _xxtestfuzz _zoneinfo array
    atexit builtins cmath errno faulthandler fcntl gc itertools marshal math mmap posix select sys
    termios time xxsubtype
"""
ASK_PYTHON = """
import _decimal, _sqlite3, _zstd, json, pyexpat, sys, unicodedata, zlib
dotted = lambda numbers: ".".join(map(str, numbers))
json.dumps([sys.builtin_module_names, {
    "CPython": dotted(sys.version_info[:3]),
    "Emscripten": dotted(sys._emscripten_info.emscripten_version),
    "Expat": dotted(pyexpat.version_info),
    "mpdecimal": _decimal.__libmpdec_version__,
    "SQLite": _sqlite3.sqlite_version,
    "Unicode Character Database": unicodedata.unidata_version,
    "zlib": zlib.ZLIB_RUNTIME_VERSION,
    "Zstandard": _zstd.zstd_version,
}])
"""


@pytest.fixture(scope="module")
def page() -> str:
    return notices.page().decode()


@pytest.fixture(scope="module")
def parts(page: str) -> dict[str, str]:
    """What stands under each part's heading."""
    found = re.findall(r"(?s)<h3>(.*?)</h3>(.*?)(?=<h[23]>|</main>)", page)
    return {html.unescape(name): html.unescape(body) for name, body in found}


def test_each_part_has_its_source_and_its_copyright_line(parts: dict[str, str]) -> None:
    assert [name for name, body in parts.items() if 'Source: <a href="https://' not in body] == []
    holder = re.compile(r"(?i)(copyright|\(c\)|©).{0,12}(\d{4}|INRIA|Meta|Donald Stufft)")
    for name, body in parts.items():
        assert holder.search(body) or body.lstrip().startswith(("<p>MPL-2.0", "<p>Public")), name
    assert "Lars Heuer" in parts[f"segno {metadata.version('segno')}"]
    assert "Jak Wings" in parts["toml-j0.4"]


def test_every_kept_text_is_shown_whole_and_escaped(root: Path, page: str) -> None:
    for path in (root / "notices").iterdir():
        assert f"<pre>{html.escape(path.read_text('utf-8'))}</pre>" in page, path.name


def test_the_page_loads_nothing(page: str) -> None:
    assert re.findall(r"<(?:link|script|img|iframe)\b[^>]*>|url\(|@import", page) == [
        '<link rel="icon" href="data:,">'
    ]


def test_all_that_the_shipped_scripts_bundle_has_a_notice(parts: dict[str, str]) -> None:
    folder = runtime.packages()
    maps = [folder / f"@pyscript/core/dist/{name}.map" for name in runtime.files()]
    sources = {
        source
        for path in [*filter(Path.exists, maps), folder / "pyodide/pyodide.mjs.map"]
        for source in json.loads(path.read_bytes())["sources"]
    }
    copied = {
        "../src/3rd-party/toml.js": "toml-j0.4",
        "../node_modules/polyscript/esm/3rd-party/toml.js": "basic-toml",
    }
    bundled = set()
    for source in sources:
        bundled |= set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", source))
        if re.search("/(3rd-party|vendor)/", source):
            bundled.add(copied.get(source, Path(source).stem))
    assert bundled > {"polyscript", "stackframe", *copied.values()}
    assert bundled - set(parts) == set()


def test_all_that_the_editor_bundles_has_a_notice(parts: dict[str, str]) -> None:
    for name in ("@codemirror/view", "@lezer/python", "style-mod"):
        assert "Marijn Haverbeke" in parts[name]


@pytest.mark.slow
def test_all_that_the_interpreter_links_has_a_notice_and_its_version(parts: dict[str, str]) -> None:
    pyodide = runtime.packages() / "pyodide"
    script = f"""
        const {{ loadPyodide }} = await import({json.dumps((pyodide / "pyodide.mjs").as_uri())});
        console.log((await loadPyodide()).runPython({json.dumps(ASK_PYTHON)}));
    """
    answer = subprocess.check_output(["node", "--input-type=module"], input=script.encode())
    modules, versions = json.loads(answer)
    assert set(modules) - set(CPYTHONS_OWN.split()) == set(WRAPPERS)
    for library in WRAPPERS.values():
        assert any(name.startswith(library) for name in parts), library
    assert {f"{name} {version}" for name, version in versions.items()} - set(parts) == set()

    # Python cannot be asked for these two versions.
    wasm = (pyodide / "pyodide.asm.wasm").read_bytes()
    for library in ("bzip2", "liblzma"):
        [version] = re.findall(rf"(?m)^{library} ([\d.]+)", "\n".join(parts))
        assert version.encode() in wasm, library
