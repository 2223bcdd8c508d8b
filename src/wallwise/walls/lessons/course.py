"""The lessons in order. After changing a board, run `playout.py` to renew the lines."""

from typing import NamedTuple

from wallwise.words import tr, trc


class Lesson(NamedTuple):
    name: str
    """Stored for those who have done it, so it never changes."""
    title: str
    task: str
    moral: str
    """Shown once it is won."""
    start: str
    taught: tuple[str, ...]
    """For each of the learner's turns, the moves that win. Only the last may have several."""
    starred: bool = False
    """Whether the first winning move is shown from the start."""
    in_hand: str | None = None
    """A wall that the learner starts out holding."""


LESSONS = (
    Lesson(
        "step",
        trc("lesson", "Step"),
        tr("Walk your blue pawn round the wall to the blue row, before Orange gets home."),
        tr("One square a turn, never through a wall. The first pawn home wins."),
        "duel-4x4 b2,d4 0,0 b2h 0",
        ("a2", "a3", "a4"),
    ),
    Lesson(
        "jump",
        trc("lesson", "Jump"),
        tr("Orange is in your way, so jump over it."),
        tr("A jump goes two squares in one turn."),
        "duel-3x4 b2,b3 0,0 - 0",
        ("b4",),
    ),
    Lesson(
        "jump-aside",
        trc("lesson", "Jump aside"),
        tr("A wall stands behind Orange, so jump to its side."),
        tr("When a wall or the edge stops a jump, you land left or right of the pawn."),
        "duel-3x4 b2,b3 0,0 a3h 0",
        ("c3", "c4"),
    ),
    Lesson(
        "wall",
        trc("lesson", "Place a wall"),
        tr("Orange is one step from home, so place your wall on the star."),
        tr("A turn is a step or a wall. That wall made one step into three."),
        "duel-4x4 d2,a2 1,0 - 0",
        ("a1h",),
        starred=True,
    ),
    Lesson(
        "refused",
        trc("lesson", "Leave a way"),
        tr("No wall may shut a pawn in, so find the one that only slows Orange down."),
        tr("Every pawn keeps a way home. Walls may not cross or overlap, either."),
        "duel-4x5 a2,c3 1,0 a1h 0",
        ("c2h",),
        in_hand="c1h",
    ),
    Lesson(
        "count",
        trc("lesson", "Count the race"),
        tr("Orange looks nearly home, but count both routes before you spend your wall."),
        tr("Three steps each, and you moved first. With no wall to fear, a lead is enough."),
        "duel-4x4 d1,a2 1,0 a1h,a2h 0",
        ("d2",),
    ),
    Lesson(
        "behind",
        trc("lesson", "A wall behind you"),
        tr("Close the way behind you, so that Orange may not close the way ahead."),
        tr("The short way is now your only way out, so no wall may close it."),
        "duel-4x5 a4,d5 1,1 a4h 0",
        ("a3h",),
    ),
    Lesson(
        "long-way",
        trc("lesson", "The long way"),
        tr("Two walls can block Orange: choose the one that leaves it the long way."),
        tr("Joined to another wall, yours cost Orange five steps instead of one."),
        "duel-4x5 d1,b2 1,0 b2v 0",
        ("a1h",),
    ),
    Lesson(
        "keep",
        trc("lesson", "Keep your wall"),
        tr("Save your last wall until Orange has walked into the corridor."),
        tr("The same wall cost Orange more for coming late. Keep walls for the end."),
        "duel-4x5 a1,c3 1,0 a2v,b1v 0",
        ("a2", "c1h"),
    ),
    Lesson(
        "who-jumps",
        trc("lesson", "Who gets the jump"),
        tr("You are a step behind, so face Orange, let it walk up to you, and jump it."),
        tr("Whoever steps up to the other pawn gives away the jump."),
        "duel-4x5 c2,b4 0,0 c4h 0",
        ("b2", "b4"),
    ),
    Lesson(
        "race",
        trc("mode", "Race"),
        tr("In Race you both run to the golden row, so block Orange without blocking yourself."),
        tr("A wall in their way may be in yours too."),
        "race a11,b12 1,0 a11v,a9v,b11v 0",
        ("b12h",),
    ),
    Lesson(
        "four",
        trc("mode", "Four"),
        tr("In Four everyone runs to the golden centre, so stop the pawn that is about to win."),
        tr("Three others move before your next turn. Watch whoever is nearest."),
        "four f4,e6,f10,j6 1,0,0,0 - 0",
        ("e5v e6v",),
    ),
)
