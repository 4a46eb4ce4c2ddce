"""The entry point for `python -m turnabout`."""

import sys

from turnabout.cli.main import main

sys.exit(main())
