"""`python -m seasons`."""

import sys

from seasons.cli import main

if __name__ == "__main__":
    sys.exit(main())
