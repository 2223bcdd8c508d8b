"""A cheap engine that walks up the e-file of a duel, and knows no other mode.

It logs to a folder, and misbehaves once for each line of the file `faults` there.
"""

import os
import sys
import time
from pathlib import Path

folder = Path(sys.argv[1])


def next_fault():
    file = folder / "faults"
    first, *rest = (file.read_text().split() if file.exists() else []) or [None]
    if first:
        file.write_text(" ".join(rest))
    return first


def onward(pawns, first, moves):
    squares = pawns.split(",")
    for ply, move in enumerate(moves, start=first):
        squares[ply % 2] = move
    seat = (first + len(moves)) % 2
    step = (1, -1)[seat]
    rank = int(squares[seat][1]) + step
    return f"e{rank + step}" if f"e{rank}" in squares else f"e{rank}"


for line in sys.stdin:
    with (folder / "log").open("a") as log:
        print(os.getpid(), line.strip(), file=log)
    match line.split():
        case ["isready"]:
            print("readyok", flush=True)
        case ["position", mode, pawns, _, _, first, *moves]:
            move = onward(pawns, int(first), moves[1:]) if mode == "duel" else "none"
        case ["go", *_]:
            match next_fault():
                case "crash":
                    sys.exit(1)
                case "hang":
                    time.sleep(600)
                case "cheat":
                    move = "a5"
            print("bestmove", move.upper().replace("NONE", "none"), flush=True)
        case ["quit"]:
            break
