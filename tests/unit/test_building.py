"""Building the site, and how a build fails."""

import os
import subprocess
import sys

import pytest

from turnabout import PuzzleError
from turnabout.build import bytecode, runtime, site
from turnabout.build.archives import unzipped


def test_run_py_says_what_is_missing(root, tmp_path):
    done = subprocess.run(
        [sys.executable, root / "run.py"],
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "cannot find node or npm" in done.stderr) == (1, True)


@pytest.mark.slow
def test_a_failed_download_says_so_and_a_second_try_works(tmp_path, monkeypatch):
    npm = tmp_path / "npm"
    npm.write_text("#!/bin/sh\nmkdir -p node_modules/half; echo 'network down' >&2; exit 1\n")
    npm.chmod(0o755)
    monkeypatch.setenv("TURNABOUT_CACHE", str(tmp_path / "cache"))
    with monkeypatch.context() as broken:
        broken.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
        with pytest.raises(PuzzleError, match=r"(?s)try again.*network down"):
            runtime.packages()
    assert (runtime.packages() / "pyodide/pyodide.asm.wasm").is_file()
    assert not (runtime.packages() / "half").exists()


@pytest.mark.slow
def test_without_pyodide_build_the_build_says_so_and_ships_source(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TURNABOUT_CACHE", str(tmp_path))
    monkeypatch.setattr(bytecode, "_COMPILER", (str(tmp_path / "missing.whl"),))
    monkeypatch.setattr(bytecode, "_tools", bytecode._tools.__wrapped__)
    assert unzipped(bytecode.compiled({"a.py": b"x = 1"})) == {"a.py": b"x = 1"}
    assert "ship Python source" in capsys.readouterr().err


@pytest.mark.slow
def test_bytecode_holds_no_time_and_no_docstring():
    code = unzipped(bytecode.compiled({"a.py": b'"""Left out."""\nx = "Kept."'}))["a.pyc"]
    holds_a_hash = code[4] & 1  # PEP 552
    assert (holds_a_hash, b"Kept." in code, b"Left out." in code) == (1, True, False)


@pytest.mark.slow
def test_a_source_that_does_not_compile_is_named():
    with pytest.raises(PuzzleError, match=r'(?s)do not compile.*"a.py", line 2.*SyntaxError'):
        bytecode.compiled({"a.py": b"x = 1\nx = = 2"})


def test_the_pages_workflow_tests_before_it_publishes(root):
    steps = (root / ".github/workflows/pages.yml").read_text("utf-8")
    assert steps.index("run: python3 run.py test") < steps.index("actions/upload-pages-artifact")


@pytest.mark.slow
def test_a_build_leaves_other_files_alone(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "app-000000000000").mkdir()
    site.build(tmp_path)
    assert ((tmp_path / "CNAME").read_text(), len(list(tmp_path.glob("app-*")))) == ("mine", 1)
    (tmp_path / "index.html").write_text("my home page")
    with pytest.raises(PuzzleError, match="holds another"):
        site.build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "my home page"


@pytest.mark.slow
def test_a_build_replaces_its_own_404_page_but_not_the_hosts(tmp_path):
    page = tmp_path / "404.html"
    site.build(tmp_path)
    ours = page.read_text()
    page.write_text(f"{ours}<!-- older -->")
    site.build(tmp_path)
    assert page.read_text() == ours
    page.write_text("Lost?")
    site.build(tmp_path)
    assert page.read_text() == "Lost?"
