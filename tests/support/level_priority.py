"""The `wallwise` command, with searches at the priority of everything else.

Tests keep every core busy, and at its low priority a search would then take a minute. Each search
process imports this module too, as it does any main module.
"""

from wallwise.cli import main
from wallwise.node import search_process

search_process.NICENESS = 0

if __name__ == "__main__":
    main()
