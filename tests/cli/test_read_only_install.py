"""Commands work where Numba has nowhere to write, and load it only to run compiled code."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.site import Site
from wallwise import compile_cache
from wallwise.db import opening

COMMANDS = """
import shlex, sys
from wallwise.cli import app

for line in sys.argv[1:]:
    assert not app(shlex.split(line), standalone_mode=False), line
    assert "numba" not in sys.modules, line
"""
# Root may write anywhere, so a file stands where each of Numba's own folders would be made.
NOWHERE_TO_WRITE = """
from wallwise import compile_cache
import numba

@numba.njit(cache=compile_cache.available())
def double(number):
    return 2 * number

print(double(21), compile_cache.available())
"""


def run(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_commands_that_play_no_move_do_not_load_numba(tmp_path):
    with opening.open_exclusively(f"sqlite:///{tmp_path / 'wallwise.db'}") as database:
        [guest] = Site(database).guests(1)
    commands = [
        "db backup monday.db --data .",
        "db restore monday.db --data restored",
        "db copy sqlite:///copy.db --data .",
        f"admin rename --data . -- {guest.id} Ann",
        *(f"admin {verb} Ann --data ." for verb in ("reset-password", "ban", "unban")),
    ]
    run("-c", COMMANDS, *commands, cwd=tmp_path)


@pytest.fixture
def homeless(tmp_path):
    """Runs a compiled function beside a copy of `compile_cache`, and gives what it prints."""
    package = tmp_path / "install" / "wallwise"
    package.mkdir(parents=True)
    for folder in (package, package.parent):
        (folder / "__pycache__").touch()
    shutil.copy(compile_cache.__file__, package)
    (package / "__init__.py").touch()
    (program := package.parent / "program.py").write_text(NOWHERE_TO_WRITE)
    environment = {"HOME": os.devnull, "TMPDIR": str(tmp_path)}
    return lambda: run(program, env=environment).split()


def test_compiled_code_is_kept_in_a_private_temporary_folder(homeless, tmp_path):
    assert homeless() == ["42", "True"]
    [folder] = tmp_path.glob("wallwise-compiled-*")
    assert folder.stat().st_mode & 0o077 == 0
    assert list(folder.rglob("*.nbi"))


def test_a_folder_that_others_can_write_to_is_not_used(homeless, tmp_path):
    folder = tmp_path / f"wallwise-compiled-{os.geteuid()}"
    folder.mkdir()
    folder.chmod(0o777)
    assert homeless() == ["42", "False"]
    assert not list(folder.iterdir())
