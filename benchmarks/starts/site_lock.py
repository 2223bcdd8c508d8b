"""The `wallwise` command, with narrow use cases taking the whole site's lock after all."""

from wallwise.cli import main
from wallwise.db.batch import commit_together
from wallwise.node import writer

if __name__ == "__main__":
    writer.commit_narrowly = commit_together
    main()
