"""Backing up, restoring and moving a site. A backup is a SQLite file, whatever the site runs on."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from wallwise.arena.errors import Refusal
from wallwise.site import heartbeat
from wallwise.site.now import wall_clock
from wallwise.store import copying, opening
from wallwise.store.copying import Progress
from wallwise.store.database import Database


def back_up(url: str, file: Path, progress: Progress) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    if file.exists():
        raise Refusal("invalid", f"{file} exists already")
    if not file.parent.is_dir():
        raise Refusal("invalid", f"there is no folder {file.parent}")
    with opening.visited(url) as source, TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup.db")
        with opening.claimed(f"sqlite:///{draft}") as target:
            _fill(source, target, progress)
        draft.chmod(0o600)
        draft.rename(file)


def restore(file: Path, url: str, progress: Progress, replace: bool = False) -> None:
    """Works on a copy, since a backup from an older release has to be migrated."""
    if Path(f"{file}-wal").exists():
        raise Refusal("invalid", f"{file} is a site's own file, not a backup: back it up first")
    with TemporaryDirectory() as folder:
        draft = f"sqlite:///{shutil.copyfile(file, Path(folder, 'backup.db'))}"
        with closing(opening.connect(draft)) as backup, backup.reading() as connection:
            if not opening.holds_a_site(connection):
                raise Refusal("invalid", f"{file} is not a Wallwise backup")
        with opening.claimed(draft) as source, opening.claimed(url) as target:
            _fill(source, target, progress, replace)


def copy(url: str, target_url: str, progress: Progress) -> None:
    """The source must be stopped, or whatever is played from now on would be left behind."""
    with opening.visited(url), opening.claimed(url) as source:
        with source.reading() as connection:
            if source.is_postgres and heartbeat.site_is_up(connection, wall_clock()):
                raise Refusal("invalid", "the site is running: stop every node first")
        with opening.claimed(target_url) as target:
            _fill(source, target, progress)


def _fill(source: Database, target: Database, progress: Progress, replace: bool = False) -> None:
    """Heartbeats are copied too, so the next node to start takes the gap for an outage."""
    with copying.snapshot(source) as reading, target.writing() as writing:
        if target.is_postgres and heartbeat.site_is_up(writing, wall_clock()):
            raise Refusal("invalid", "a site is running on the target: stop every node first")
        if copying.has_data(writing) and not replace:
            raise Refusal("invalid", "the target has data, which only `restore --replace` erases")
        copying.replace_all(reading, writing, progress)
