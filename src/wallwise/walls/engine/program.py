"""The referee's side of the line protocol: another program, which may misbehave in any way."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import TIMEOUT_MAX, Thread
from typing import TextIO, cast

from wallwise.walls.engine.protocol import lines_of
from wallwise.walls.record import Record

START_SECONDS = 300
"""A program may have to compile, or to load a network, before its first `readyok`."""
QUIT_SECONDS = 1
SHOWN_ERROR_LENGTH = 200
LEVEL_MS = 1500
"""What a `go` with no budget of its own is expected to stay under."""

_MOVETIME = re.compile(r"\bmovetime ([0-9]{1,18})\b")


class Fault(Exception):
    """What a program did that loses it the game, as the rest of a sentence about it."""


class WrongAnswer(Fault):
    """The program still listens, but what it said is no legal move."""


class Program:
    """An engine's process. It may be silent for `patience` seconds beyond its `movetime`.

    One that runs `apart` gets no Ctrl+C from the terminal, and is stopped with all its children.
    """

    def __init__(
        self, command: Sequence[str], go: str, patience: float, apart: bool = False
    ) -> None:
        self._command = list(command)
        self._go = "go " + " ".join(go.lower().split()).removeprefix("go").strip()
        self._patience = patience
        self._apart = apart
        self._interrupted = False
        self._process: subprocess.Popen[str] | None = None
        self._answers: SimpleQueue[list[str] | None] = SimpleQueue()

    def get_ready(self) -> None:
        """Start the program unless it is running, and wait until it has caught up."""
        seconds = self._patience if self._process else max(self._patience, START_SECONDS)
        if self._process is None:
            self._start()
        self._ask("isready", "readyok", seconds)

    def move(self, record: Record) -> str:
        return self.move_after(str(record.start), record.entries)

    def move_after(self, start: str, entries: Sequence[str], most_ms: int | None = None) -> str:
        """The answer to `go`, which is cut short if it could take more than `most_ms`."""
        moves = " ".join(("moves", *entries)) if entries else ""
        position = f"position {start} {moves}".strip()
        go = self._go.strip() if most_ms is None else _within(self._go.strip(), most_ms)
        movetime = _MOVETIME.search(go)
        seconds = self._patience + (int(movetime[1]) if movetime else most_ms or 0) / 1000
        return self._ask(f"{position}\n{go}", "bestmove", seconds)

    def interrupt(self) -> None:
        """Make every wait for an answer a Fault, from now on. Any thread may call this."""
        self._interrupted = True
        self._answers.put(None)

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        with suppress(OSError), cast(TextIO, process.stdin) as commands:
            commands.write("quit\n")
        try:
            process.wait(QUIT_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
        if self._apart and sys.platform != "win32":
            with suppress(OSError):  # it left no child behind
                os.killpg(process.pid, signal.SIGKILL)

    def _start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=self._apart,
            )
        except OSError as error:
            raise Fault(f"could not be started: {error}") from error
        self._answers = SimpleQueue()
        Thread(target=_listen, args=(self._process.stdout, self._answers), daemon=True).start()

    def _ask(self, question: str, wanted: str, seconds: float) -> str:
        """The word that follows `wanted` in the answer."""
        assert self._process is not None
        if self._interrupted:
            raise Fault("was interrupted")
        with suppress(OSError):  # it has ended, which the end of its answers will tell
            print(question, file=self._process.stdin, flush=True)
        deadline, complaint = time.monotonic() + min(seconds, TIMEOUT_MAX / 2), ""
        with suppress(Empty):
            while (left := deadline - time.monotonic()) > 0:
                match self._answers.get(timeout=left):
                    case None:
                        raise Fault(f"crashed or quit{complaint}")
                    case ["error", *words]:
                        text = " ".join(words)[:SHOWN_ERROR_LENGTH]
                        complaint = complaint or f", after the error {text!r}"
                    case ["bestmove"] | ["bestmove", "none", *_] if wanted == "bestmove":
                        raise WrongAnswer(f"gave no move{complaint}")
                    case [word, *rest] if word == wanted:
                        return rest[0] if rest else ""
        raise Fault(f"was silent for {seconds:g} s{complaint}")


def _within(go: str, most_ms: int) -> str:
    if movetime := _MOVETIME.search(go):
        return _MOVETIME.sub(f"movetime {min(int(movetime[1]), most_ms)}", go)
    # A movetime replaces a level's own budget, and so its strength: only if time is short.
    return f"{go} movetime {most_ms}" if "nodes" in go or most_ms < LEVEL_MS else go


def _listen(output: TextIO, answers: SimpleQueue[list[str] | None]) -> None:
    """Pass on the lines that matter to a referee, as words, and then None."""
    with output:
        for line in lines_of(output):
            first, *rest = line.removeprefix("\ufeff").split() or [""]
            if first.lower() in ("readyok", "bestmove", "error"):
                answers.put([first.lower(), *rest])
    answers.put(None)
