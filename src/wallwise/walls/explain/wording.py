"""A reason in words: what was wrong, and then what the better move does about it."""

from collections.abc import Sequence

from wallwise.walls.explain import sentences
from wallwise.walls.explain.reason import SHOWN, Reason
from wallwise.walls.explain.sentences import Values
from wallwise.walls.notation import is_wall
from wallwise.words import joined, tr, trn

_ABOUT_THE_RIVAL = {"let_in", "jump_given", "missed_wall", "last_wall", "cheap_wall"}


def in_words(
    reason: Reason, names: Sequence[str], reader: int | None = None, *, spoil: bool = True
) -> str:
    """`names` are by seat. The seat `reader` is spoken to as "you".

    Without `spoil`, the better move is not named, so that it can still be looked for.
    """
    subject = reason.rival if reason.kind in _ABOUT_THE_RIVAL else reason.seat
    values: Values = {
        **reason.numbers,
        **dict(zip(("move", "second"), (each.move for each in reason.ghosts), strict=False)),
        "name": None if subject == reader else names[subject],
        "played": reason.played,
        "better": reason.better,
        "line": " ".join(reason.line[: reason.numbers.get("plies", SHOWN)]),
    }
    fault = _fault(reason, values)
    if not spoil and reason.better in fault.replace(",", " ").replace(".", " ").split():
        fault = tr("There was a better move than {played}.", **values)  # the rival took its place
    parts = _let_go(reason), fault, _remedy(reason, values) if spoil else None
    return joined(" ", filter(None, parts))


def _let_go(reason: Reason) -> str | None:
    if reason.let_go == "draw":
        return tr("This lets a proved draw go.")
    return tr("This lets a proved win go.") if reason.let_go else None


def _fault(reason: Reason, values: Values) -> str:
    match reason.kind:
        case "missed_goal":
            return tr("The goal was one move away.")
        case "let_in" if values["name"] is None:
            return tr("{played} lets you reach the goal at {move}.", **values)
        case "let_in":
            return tr("{played} lets {name} reach the goal at {move}.", **values)
        case "walled" | "wall_blocked" | "wall_barred":
            return sentences.walled(values["steps"], values)
        case "jump_given":
            return sentences.jump_given(values["steps"], values)
        case "missed_jump":
            return trn(
                "A jump would have gained {count} step in one move.",
                "A jump would have gained {count} steps in one move.",
                values["steps"],
            )
        case "missed_wall":
            missed = sentences.missed_wall(values["steps"], values)
            if not is_wall(reason.played):
                return missed
            return joined(" ", [sentences.wall_adds(values["instead"], values), missed])
        case "too_late":
            return tr("The reply {move} rules out the wall that was needed.", **values)
        case "own_way":
            return sentences.own_way(values["steps"], values)
        case "last_wall":
            return joined(
                " ", [sentences.wall_adds(values["steps"], values), tr("It was the last wall.")]
            )
        case "cheap_wall" if values["stock"] >= values["rival_stock"]:
            verdict = tr("That is too little for a wall.")
            return joined(" ", [sentences.wall_adds(values["steps"], values), verdict])
        case "cheap_wall":
            stock = trn(
                "That leaves {count} wall against {rival_stock}.",
                "That leaves {count} walls against {rival_stock}.",
                values["stock"],
                **values,
            )
            return joined(" ", [sentences.wall_adds(values["steps"], values), stock])
        case "detour":
            return sentences.detour(values["steps"], values)
        case "race":
            return sentences.race(values["steps"], values)
        case "behind":
            return sentences.behind(values["steps"], values)
        case "line" if reason.line:
            return tr("The cost of {played} shows later. The engine expects {line}.", **values)
        case "line":
            return tr("There was a better move than {played}.", **values)


def _remedy(reason: Reason, values: Values) -> str:
    match reason.kind:
        case "missed_goal":
            return tr("{better} wins at once.", **values)
        case "let_in":
            return tr("{better} would have stopped that.", **values)
        case "walled" if values["instead"] == 0:
            return tr("After {better} that would have cost nothing.", **values)
        case "walled":
            return trn(
                "After {better} that would have cost {count} step.",
                "After {better} that would have cost {count} steps.",
                values["instead"],
                **values,
            )
        case "wall_blocked":
            return tr("{better} would have taken that place first.", **values)
        case "wall_barred":
            return tr("{better} would have ruled that out: no wall may shut a pawn in.", **values)
        case "jump_given":
            return tr("{better} gives no such jump away.", **values)
        case "missed_jump":
            return tr("{better} was that jump.", **values)
        case "missed_wall" if reason.ghosts:
            return tr("They were {better} and then {move}.", **values)
        case "missed_wall":
            return tr("{better} was that wall.", **values)
        case "too_late":
            return tr("{better} had to come first.", **values)
        case "last_wall" | "cheap_wall":
            return tr("{better} would have kept the wall for later.", **values)
        case "behind":
            return tr("The line of {better} leads to {instead} against {rival_instead}.", **values)
        case "detour":
            return trn(
                "{better} would have left {count} step.",
                "{better} would have left {count} steps.",
                values["instead"],
                **values,
            )
    return tr("{better} was better.", **values)
