import sys

from turnabout.shell.cli import main

sys.exit(main())
