"""Where every bundle starts."""

import sys

from lettergames.cli import main

sys.exit(main())
