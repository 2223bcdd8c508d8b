"""The compiled rules against the naive ones, over seeded random games and crowded set-ups."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.walls.naive import DIRECTIONS, NaivePosition, name, square
from wallwise.walls import MODES, IllegalMove, InvalidPosition, Position, Record
from wallwise.walls.modes import ALL_MODES
from wallwise.walls.notation import is_wall
from wallwise.walls.perft import perft

BOARDS = [*MODES, "duel-3x11", "duel-11x3", "duel-4x6", "duel-11x11"]


def random_game(mode, random):
    """A game whose walls cluster round the pawns, where they are most often refused."""
    record = Record.begin(Position.start(mode, first=random.randrange(ALL_MODES[mode].seats)))
    while not record.over and record.ply < 150:
        position = record.position
        playing = [seat for seat, at in enumerate(position.pawns) if at]
        moves = position.legal_moves()
        walls, steps = [m for m in moves if is_wall(m)], [m for m in moves if not is_wall(m)]
        if random.random() < 0.01:
            record = record.with_out(random.choice(playing))
        elif walls and (not steps or random.random() < 0.6):
            x, y = square(position.pawns[random.choice(playing)])
            walls.sort(key=lambda w: abs(square(w[:-1])[0] - x) + abs(square(w[:-1])[1] - y))
            record = record.play(random.choice(walls[:10]))
        else:
            onward = [at for at in position.route(position.turn) if at in steps]
            record = record.play(random.choice(steps + onward * 3))
    return record


@pytest.mark.parametrize("mode", BOARDS)
def test_legal_moves_and_refusals_match_the_naive_rules(mode):
    random, causes = Random(mode), Counter()
    for _ in range(8):
        positions = random_game(mode, random).positions()
        for position in (*positions[random.randrange(7) :: 7], positions[-1]):
            naive = NaivePosition(str(position))
            verdicts = {wall: naive.refusal(wall) for wall in naive.wall_slots()}
            refused = {wall: verdict for wall, verdict in verdicts.items() if verdict}
            legal = naive.pawn_moves() | (verdicts.keys() - refused.keys()) or {"pass"}
            expected = sorted(legal) if naive.winner() is None else []
            assert sorted(position.legal_moves()) == expected, position
            assert {w: (e.cause, e.seats) for w, e in position.refusals().items()} == refused
            causes.update(cause for cause, _ in refused.values())
    assert causes.keys() == {"overlap", "crossing", "shuts_in", "no_walls_left", "game_over"}


@pytest.mark.parametrize("mode", BOARDS)
def test_every_position_of_a_game_is_consistent(mode):
    random = Random(f"{mode} games")
    for _ in range(6):
        record = random_game(mode, random)
        positions = record.positions()
        assert positions[-1] == record.position
        for (before, after), entry in zip(pairwise(positions), record.entries, strict=True):
            if not entry.startswith("out"):
                assert str(after) == NaivePosition(str(before)).after(entry)
            naive = NaivePosition(str(after))
            assert Position.parse(str(after)) == after
            assert after.winner == naive.winner()
            route = after.route(after.turn)
            assert len(route) - 1 == naive.distance(after.turn)
            assert route[0] == after.pawns[after.turn]
            assert route[-1] in after.mode.goals[after.turn]
            for here, there in pairwise(map(square, route)):
                assert there in [naive.step(here, way) for way in DIRECTIONS]


def crowded_set_up(mode, random):
    """All the pawns side by side, among a few walls. Often the text is impossible."""
    x, y = random.randrange(mode.width - 3), random.randrange(mode.height - 3)
    line = random.choice([[(x + i, y + 1) for i in range(4)], [(x + 1, y + i) for i in range(4)]])
    block = [(x + i, y + j) for i in range(3) for j in range(3)]
    pawns = map(name, random.sample(random.choice([line, block]), mode.seats))
    walls = [name(at) + random.choice("hv") for at in random.sample(block, random.randint(1, 4))]
    return f"{mode.name} {','.join(pawns)} {','.join('0' * mode.seats)} {','.join(walls)} 0"


@pytest.mark.parametrize("mode", MODES)
def test_jumps_in_a_crowd_match_the_naive_rules(mode):
    random, checked = Random(f"{mode} crowds"), 0
    while checked < 1500:
        try:
            position = Position.parse(crowded_set_up(MODES[mode], random))
        except InvalidPosition:
            continue
        if position.winner is None:
            checked += 1
            moves = NaivePosition(str(position)).pawn_moves() or {"pass"}
            assert sorted(position.legal_moves()) == sorted(moves), position
            assert perft(position, 2) == sum(len(position.play(m).legal_moves()) for m in moves)


@pytest.mark.parametrize("mode", BOARDS)
def test_play_accepts_exactly_the_legal_moves(mode):
    files, ranks = range(ALL_MODES[mode].width + 1), range(ALL_MODES[mode].height + 1)
    texts = ["pass", *(name((x, y)) + way for x in files for y in ranks for way in ("", "h", "v"))]

    def accepts(position, move):
        try:
            position.play(move)
        except IllegalMove:
            return False
        return True

    for position in random_game(mode, Random(f"{mode} play")).positions()[::3]:
        assert {text for text in texts if accepts(position, text)} == set(position.legal_moves())
