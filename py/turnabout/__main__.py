import sys

from turnabout.cli.main import main

sys.exit(main())
