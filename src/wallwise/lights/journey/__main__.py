"""Search for the journey's levels, and print them as `shipped.txt` holds them."""

import argparse

from wallwise.lights.journey.aims import PLANS
from wallwise.lights.journey.finding import find_chapter

SHIPPED_SEED = 1


def main() -> None:
    numbers = range(1, len(PLANS) + 1)
    parser = argparse.ArgumentParser(prog="python -m wallwise.lights.journey", description=__doc__)
    parser.add_argument("--seed", type=int, default=SHIPPED_SEED)
    parser.add_argument("--chapter", type=int, choices=numbers, help="only this one")
    options = parser.parse_args()
    for index, chapter in enumerate([options.chapter] if options.chapter else numbers):
        if index:
            print()
        try:
            print(*find_chapter(chapter, options.seed), sep="\n", flush=True)
        except LookupError as error:
            parser.exit(2, f"chapter {chapter}: {error}\n")


if __name__ == "__main__":
    main()
