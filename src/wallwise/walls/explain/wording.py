"""A reason in words."""

from collections.abc import Sequence

from wallwise.walls.explain.reason import Reason
from wallwise.words import tr


def in_words(
    reason: Reason, names: Sequence[str], reader: int | None = None, *, spoil: bool = True
) -> str:
    """`names` are by seat. The seat `reader` is spoken to as "you".

    Without `spoil`, the better move is not named, so that it can still be looked for.
    """
    return (
        tr("{better} was better.", better=reason.better) if spoil else tr("There is a better move.")
    )
