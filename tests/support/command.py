"""The `wallwise` command, run in this process, which saves a second or two each time."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from wallwise.cli import main


def _run(arguments):
    out, err = io.StringIO(), io.StringIO()
    argv = patch.object(sys, "argv", ["wallwise", *map(str, arguments)])
    with argv, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code or 0, out.getvalue(), err.getvalue()


def succeeds(*arguments):
    status, out, err = _run(arguments)
    assert status == 0, err
    return out


def fails(*arguments):
    status, _, err = _run(arguments)
    assert status == 2
    [line] = err.splitlines()
    return line
