"""The `wallwise` command, with every commit taking 5 ms longer."""

import time

from sqlalchemy import Engine, event

from wallwise.cli import main

if __name__ == "__main__":
    event.listen(Engine, "commit", lambda _connection: time.sleep(0.005))
    main()
