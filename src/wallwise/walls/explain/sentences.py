"""The sentences that count steps. Each is about one player, who may be "you"."""

from typing import Any

from wallwise.words import tr, trn

Values = dict[str, Any]
"""What the placeholders stand for. `name` is None for "you"."""


def walled(steps: int, values: Values) -> str:
    if "second" in values:
        if values["name"] is None:
            return trn(
                "After {move} and then {second}, your route is {count} step longer.",
                "After {move} and then {second}, your route is {count} steps longer.",
                steps,
                **values,
            )
        return trn(
            "After {move} and then {second}, {name}'s route is {count} step longer.",
            "After {move} and then {second}, {name}'s route is {count} steps longer.",
            steps,
            **values,
        )
    if values["name"] is None:
        return trn(
            "After {move} your route is {count} step longer.",
            "After {move} your route is {count} steps longer.",
            steps,
            **values,
        )
    return trn(
        "After {move} {name}'s route is {count} step longer.",
        "After {move} {name}'s route is {count} steps longer.",
        steps,
        **values,
    )


def jump_given(steps: int, values: Values) -> str:
    if values["name"] is None:
        return trn(
            "{played} lets you jump to {move}, which gains {count} step in one move.",
            "{played} lets you jump to {move}, which gains {count} steps in one move.",
            steps,
            **values,
        )
    return trn(
        "{played} lets {name} jump to {move}, which gains {count} step in one move.",
        "{played} lets {name} jump to {move}, which gains {count} steps in one move.",
        steps,
        **values,
    )


def missed_wall(steps: int, values: Values) -> str:
    if "move" in values:
        if values["name"] is None:
            return trn(
                "Two walls together could have added {count} step to your route.",
                "Two walls together could have added {count} steps to your route.",
                steps,
                **values,
            )
        return trn(
            "Two walls together could have added {count} step to {name}'s route.",
            "Two walls together could have added {count} steps to {name}'s route.",
            steps,
            **values,
        )
    if values["name"] is None:
        return trn(
            "A wall could have added {count} step to your route.",
            "A wall could have added {count} steps to your route.",
            steps,
            **values,
        )
    return trn(
        "A wall could have added {count} step to {name}'s route.",
        "A wall could have added {count} steps to {name}'s route.",
        steps,
        **values,
    )


def wall_adds(steps: int, values: Values) -> str:
    if steps == 0 and values["name"] is None:
        return tr("{played} does not lengthen your route.", **values)
    if steps == 0:
        return tr("{played} does not lengthen {name}'s route.", **values)
    if values["name"] is None:
        return trn(
            "{played} adds {count} step to your route.",
            "{played} adds {count} steps to your route.",
            steps,
            **values,
        )
    return trn(
        "{played} adds {count} step to {name}'s route.",
        "{played} adds {count} steps to {name}'s route.",
        steps,
        **values,
    )


def own_way(steps: int, values: Values) -> str:
    if values["name"] is None:
        return trn(
            "{played} adds {count} step to your own route, and {rival_steps} to the rival's.",
            "{played} adds {count} steps to your own route, and {rival_steps} to the rival's.",
            steps,
            **values,
        )
    return trn(
        "{played} adds {count} step to {name}'s own route, and {rival_steps} to the rival's.",
        "{played} adds {count} steps to {name}'s own route, and {rival_steps} to the rival's.",
        steps,
        **values,
    )


def detour(steps: int, values: Values) -> str:
    if values["name"] is None:
        return trn(
            "{played} is off your shortest route, and leaves {count} step to go.",
            "{played} is off your shortest route, and leaves {count} steps to go.",
            steps,
            **values,
        )
    return trn(
        "{played} is off {name}'s shortest route, and leaves {count} step to go.",
        "{played} is off {name}'s shortest route, and leaves {count} steps to go.",
        steps,
        **values,
    )


def race(steps: int, values: Values) -> str:
    if values["name"] is None:
        return trn(
            "Out of walls, you need {count} step. The rival, to move, needs {rival_steps}.",
            "Out of walls, you need {count} steps. The rival, to move, needs {rival_steps}.",
            steps,
            **values,
        )
    return trn(
        "Out of walls, {name} needs {count} step. The rival, to move, needs {rival_steps}.",
        "Out of walls, {name} needs {count} steps. The rival, to move, needs {rival_steps}.",
        steps,
        **values,
    )


def behind(steps: int, values: Values) -> str:
    if values["name"] is None:
        return trn(
            "After {line} you need {count} step, and the rival only {rival_steps}.",
            "After {line} you need {count} steps, and the rival only {rival_steps}.",
            steps,
            **values,
        )
    return trn(
        "After {line} {name} needs {count} step, and the rival only {rival_steps}.",
        "After {line} {name} needs {count} steps, and the rival only {rival_steps}.",
        steps,
        **values,
    )
