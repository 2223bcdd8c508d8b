"""Backing up, restoring and moving a site. A backup is a SQLite file, whatever the site runs on."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from wallwise.db import copying, files, opening
from wallwise.db.copying import Progress
from wallwise.db.database import Database
from wallwise.db.errors import Damaged, TooNew
from wallwise.node import heartbeat
from wallwise.node.now import wall_clock
from wallwise.play.errors import Refusal


def back_up(url: str, file: Path, progress: Progress) -> None:
    """The file appears whole or not at all, and only its owner can read it.

    A site of an older release stays as it is, and that release can restore its backup.
    """
    if file.exists():
        raise Refusal("invalid", f"{file} exists already")
    if not file.parent.is_dir():
        raise Refusal("invalid", f"there is no folder {file.parent}")
    with (
        opening.open_existing(url, older_too=True) as source,
        _drafted(source, file, progress) as draft,
    ):
        files.seal(draft)
        files.put_in_place(draft, file)


def restore(file: Path, url: str, progress: Progress, replace: bool = False) -> Path | None:
    """If the target was a file that could not be used, gives the folder where that is kept."""
    with _opened_backup(file) as source, opening.locked(url) as target:
        try:
            opening.prepare(target)
            opening.examine(target)
        except (Damaged, TooNew) as error:
            if target.file is None:
                raise
            if not replace:
                reason = str(error) if isinstance(error, Damaged) else f"{target.file} is newer"
                raise Refusal("invalid", f"{reason}. Add --replace to restore over it") from error
            target.close()
            with _drafted(source, target.file, progress) as draft:
                kept = files.set_aside(target.file)
                files.put_in_place(draft, target.file)
            return kept
        _fill(source, target, progress, replace)
    return None


def copy(url: str, target_url: str, progress: Progress) -> None:
    """The source must be stopped, or whatever is played from now on would be left behind."""
    with opening.open_existing(url), opening.open_exclusively(url) as source:
        with source.reading() as connection:
            if source.is_postgres and heartbeat.site_is_up(connection, wall_clock()):
                raise Refusal("invalid", "the site is running: stop every node first")
        with opening.open_exclusively(target_url) as target:
            opening.examine(target)
            _fill(source, target, progress)


@contextmanager
def _drafted(source: Database, file: Path, progress: Progress) -> Iterator[Path]:
    """All of the source, in a new file on the disk where `file` is to be."""
    with source.reading() as connection:
        revision = str(opening.revision_of(connection))
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "draft.db")
        with (
            opening.open_exclusively(_url_of(draft), revision) as target,
            target.writing() as writing,
        ):
            copying.replace_all(source, writing, progress, copying.tables_in(writing))
        draft.chmod(0o600)
        yield draft


@contextmanager
def _opened_backup(file: Path) -> Iterator[Database]:
    """A copy, since a backup from an older release has to be migrated."""
    if files.log_of(file).exists():
        raise Refusal("invalid", f"{file} is a site's own file, not a backup: back it up first")
    not_a_backup = Refusal("invalid", f"{file} is not a Wallwise backup")
    with TemporaryDirectory() as folder:
        own = shutil.copyfile(file, Path(folder, "backup.db").resolve())
        if not files.is_sqlite(own):
            raise not_a_backup
        try:
            files.check_seal(own)
            files.check_before_opening(own)
            with closing(opening.connect(_url_of(own))) as backup:
                with backup.reading() as connection:
                    if not opening.holds_a_site(connection):
                        raise not_a_backup
                opening.prepare(backup)
                opening.examine(backup)
                yield backup
        except Damaged as error:
            if error.file != own:
                raise
            raise Refusal("invalid", f"the backup {file} is damaged: {error.cause}") from error


def _url_of(file: Path) -> str:
    return f"sqlite:///{file}"


def _fill(source: Database, target: Database, progress: Progress, replace: bool = False) -> None:
    """Heartbeats are copied too, so the next node to start takes the gap for an outage."""
    with target.writing() as writing:
        if target.is_postgres and heartbeat.site_is_up(writing, wall_clock()):
            raise Refusal("invalid", "a site is running on the target: stop every node first")
        if copying.has_data(writing) and not replace:
            raise Refusal("invalid", "the target has data, which only `restore --replace` erases")
        copying.replace_all(source, writing, progress)
