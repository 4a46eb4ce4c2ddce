#!/usr/bin/env python3
"""Sets up what it needs, then serves, tests, builds or measures Turnabout.

python3 run.py [--port N] [--no-open]   serve the page and open it
python3 run.py test                     the linters and type checkers, then the unit and browser tests
python3 run.py test --quick             the same checks and only the fast tests, in about a minute
python3 run.py test FILE [OPTIONS]      only that file; any other option of pytest works too
python3 run.py build DIR                write the static site
python3 run.py solve FILE               and so on: any command of turnabout, each with --help
python3 run.py bench [PART ...]         measure it in Chromium
python3 run.py dailies [--until DATE]   add daily mazes, by default up to three years ahead
python3 run.py firefox                  run the main flow in Firefox
python3 run.py webkit                   run the main flow in WebKitGTK
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NPM = shutil.which("npm") or "npm"
_SHELL_COMMANDS = "solve convert link text sheet svg check generate stress"


def python(*arguments: str, cwd: Path | None = ROOT) -> None:
    """Run the project's Python, and stop here if it fails."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    if status := subprocess.call([str(PYTHON), *arguments], cwd=cwd, env=environment):
        sys.exit(status)


def aside(command: list[str]) -> int:
    """Run it with no share of the input and output, which may be a puzzle and its answer."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def set_up(*groups: str, with_node: bool = True) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is where an older Python is told
        sys.exit(f"Turnabout needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if missing := [tool for tool in ("node", "npm") if with_node and not shutil.which(tool)]:
        sys.exit(f"Turnabout needs Node.js with npm, and cannot find {' or '.join(missing)}.")
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["project"]["dependencies"]
    wanted += [pin for group in groups for pin in project["dependency-groups"][group]]
    record = VENV / "installed.txt"
    installed = record.read_text().splitlines() if record.exists() and PYTHON.exists() else []
    if set(wanted) <= set(installed):
        return
    print("Installing Python packages into .venv ...", file=sys.stderr, flush=True)
    if not installed and aside([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make a virtual environment. On Debian, install python3-venv.")
    if aside([str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted]):
        sys.exit("Could not install the Python packages. Check your connection and try again.")
    record.write_text("\n".join(sorted({*installed, *wanted})))


def install_npm_packages() -> None:
    """Again whenever the lock file is newer than they are."""
    record = ROOT / "node_modules/.package-lock.json"
    if not record.exists() or record.stat().st_mtime < (ROOT / "package-lock.json").stat().st_mtime:
        install = [NPM, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        if subprocess.call(install, cwd=ROOT):
            sys.exit("Could not install the npm packages. Check your connection and try again.")


def check_javascript() -> None:
    install_npm_packages()
    if status := subprocess.call([NPM, "run", "--silent", "check"], cwd=ROOT):
        sys.exit(status)


def test(arguments: list[str]) -> None:
    set_up("test")
    is_quick, options = "--quick" in arguments, [one for one in arguments if one != "--quick"]
    named = [Path(one.partition("::")[0]) for one in options]
    named = [path for path in named if path.name and (ROOT / path).exists()]
    if not named:
        python("-m", "ruff", "check")
        python("-m", "ruff", "format", "--check")
        python("-m", "mypy")
        python("-c", "from importlinter.cli import lint_imports_command as run; run()")
        check_javascript()
        options = ["--numprocesses", "2", "--dist", "worksteal", *options]
    if is_quick:
        options += ["-m", "not slow", *([] if named else ["tests/unit"])]
    elif not named or any("unit" not in path.parts for path in named):
        install_npm_packages()
        python("-m", "tests.prepare")
    python("-m", "pytest", *options)


def main(arguments: list[str]) -> None:
    command, *rest = arguments or [""]
    if command in ("-h", "--help"):
        print(__doc__)
    elif command == "test":
        test(rest)
    elif command == "bench":
        set_up("test")
        python("-m", "tests.prepare")
        python("-m", "tests.bench", *rest)
    elif command == "dailies":
        set_up(with_node=False)
        python("-m", "turnabout.build.dailies", *rest)
    elif command in ("firefox", "webkit"):
        set_up("test", "selenium")
        python("-m", "pytest", "tests/other_browsers", "-k", command, *rest)
    elif command in ("build", "serve", "") or command.startswith("--"):
        set_up()
        words = arguments if command in ("build", "serve") else ["serve", *arguments]
        python("-m", "turnabout", *words, cwd=None)
    elif command in _SHELL_COMMANDS.split():
        set_up(with_node=False)
        python("-m", "turnabout", *arguments, cwd=None)
    else:
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
