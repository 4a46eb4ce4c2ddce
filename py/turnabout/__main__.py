import sys
from importlib.util import find_spec
from pathlib import Path

from turnabout.shell.cli import main

_CLONE = Path(__file__).resolve().parents[2]

if find_spec("chardet") or Path(sys.prefix).resolve() == _CLONE / ".venv":
    sys.exit(main())
else:
    import subprocess

    # Scripts run this from a clone with nothing installed. There, run.py sets up what it needs.
    sys.exit(subprocess.call([sys.executable, _CLONE / "run.py", *(sys.argv[1:] or ["--help"])]))
