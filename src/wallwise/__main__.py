"""`python -m wallwise` is the `wallwise` command."""

from wallwise.cli import main

if __name__ == "__main__":
    main()
