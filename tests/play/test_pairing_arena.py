"""Arena pairing: single moments, and whole arenas with games of random length."""

import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from wallwise.play.pairing import arena_pairs
from wallwise.play.standings import Meeting, arena

TICK_MS = 5000


def paired(waited_ms, meetings, others_playing=True):
    pairs = arena_pairs(arena(range(1, 9), meetings), waited_ms, meetings, others_playing)
    return {frozenset(pair) for pair in pairs}


def won(winner, loser):
    return Meeting(0, winner, loser, winner)


def moments(players, seed, ticks, pauses=0.0):
    """Each look for games in an arena: (waits, meetings, others playing, standings, pairs)."""
    chance = random.Random(f"{players} {seed}")
    entrants = list(range(1, players + 1))
    free_from = {
        one: chance.randrange(ticks) if chance.random() < pauses else 0 for one in entrants
    }
    meetings, ends = [], {}
    for tick in range(ticks):
        for index in ends.pop(tick, []):
            game = meetings[index]
            winner = chance.choice([game.first, game.second, None])
            meetings[index] = game._replace(winner=winner, finished=True)
        waits = {one: (tick - since) * TICK_MS for one, since in free_from.items() if since <= tick}
        standings = arena(entrants, meetings)
        pairs = arena_pairs(standings, waits, meetings, bool(ends))
        yield waits, meetings, bool(ends), standings, pairs
        for first, second in pairs:
            end = tick + chance.randint(2, 12)
            ends.setdefault(end, []).append(len(meetings))
            meetings.append(Meeting(0, first, second, None, finished=False))
            for one in (first, second):
                free_from[one] = end + (chance.randint(1, 12) if chance.random() < pauses else 0)


def just_met(meetings):
    last_game = {
        one: {game.first, game.second} for game in meetings for one in (game.first, game.second)
    }
    return set(map(frozenset, last_game.values()))


def every_pairing(allowed):
    yield []
    for index, pair in enumerate(allowed):
        for rest in every_pairing([other for other in allowed[index + 1 :] if not other & pair]):
            yield [pair, *rest]


def test_nobody_is_paired_alone():
    assert paired({}, []) == paired({1: 60_000}, [], others_playing=False) == set()


@pytest.mark.parametrize(
    ("waited_ms", "others_playing", "games"),
    [({1: 0, 2: 0}, False, 1), ({1: 29_999, 2: 29_999}, True, 0), ({1: 30_000, 2: 0}, True, 1)],
)
def test_the_same_two_wait_for_another_opponent_only_so_long(waited_ms, others_playing, games):
    assert len(paired(waited_ms, [won(1, 2)], others_playing)) == games


def test_no_wait_brings_the_same_opponent_while_another_is_free():
    assert paired({1: 60_000, 2: 60_000, 3: 0}, [won(1, 2)]) == {frozenset((2, 3))}


def test_twice_in_a_row_counts_for_either_player():
    assert paired({1: 0, 2: 0}, [won(1, 2), won(1, 3)]) == set()
    assert len(paired({1: 0, 2: 0}, [won(1, 2), won(1, 3), won(2, 4)])) == 1


def test_two_players_take_turns_to_move_first():
    firsts = [first for *_, pairs in moments(2, 0, 100) for first, _ in pairs]
    assert len(firsts) > 8
    assert all(a != b for a, b in pairwise(firsts))


@pytest.mark.parametrize("seed", range(5))
def test_in_an_arena_of_three_nobody_waits_twice_in_a_row(seed):
    waiters = [{1, 2, 3} - set(pairs[0]) for *_, pairs in moments(3, seed, 150) if pairs]
    assert len(waiters) > 12
    assert all(a != b for a, b in pairwise(waiters))


@pytest.mark.parametrize("players", [*range(2, 10), 12, 17, 24, 33, 64, 256])
def test_rules_hold_with_late_joins_and_pauses(players):
    ticks = 200 if players < 10 else 40
    for waits, meetings, others_playing, _, pairs in moments(players, 0, ticks, pauses=0.2):
        seated = [one for pair in pairs for one in pair]
        assert len(set(seated)) == len(seated)
        assert set(seated) <= set(waits)
        again = just_met(meetings)
        if len(waits) == 2 and (not others_playing or max(waits.values()) >= 30_000):
            assert pairs
            continue
        assert not again & set(map(frozenset, pairs))
        assert all(frozenset(pair) in again for pair in combinations(set(waits) - set(seated), 2))
        firsts = Counter(game.first for game in meetings)
        assert all(firsts[a] <= firsts[b] for a, b in pairs)


@pytest.mark.parametrize("free", range(3, 9))
def test_no_pairing_is_better_by_brute_force(free):
    chance = random.Random(free)
    for _ in range(40):
        meetings = [won(*chance.sample(range(1, 9), 2)) for _ in range(chance.randrange(20))]
        waits = {one: chance.randrange(4) * TICK_MS for one in chance.sample(range(1, 9), free)}
        score = {row.entrant: row.score for row in arena(range(1, 9), meetings)}

        def rating(pairs, waits=waits, score=score):
            longest_waits = sorted(-waits[one] for pair in pairs for one in pair)
            return -len(pairs), longest_waits, sum((score[a] - score[b]) ** 2 for a, b in pairs)

        allowed = list(set(map(frozenset, combinations(waits, 2))) - just_met(meetings))
        assert rating(paired(waits, meetings)) == min(map(rating, every_pairing(allowed)))
