"""`python -m wordrack`."""

import sys

from wordrack.cli.main import main

sys.exit(main())
