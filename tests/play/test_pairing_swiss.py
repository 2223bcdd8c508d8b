"""Swiss pairing: whole events, played with random results."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from wallwise.play.pairing import look_ahead, matching, rounds_to_meet, swiss_round
from wallwise.play.standings import Meeting, swiss


class Round:
    """A round as it was paired, with the rules written out again from the meetings before it."""

    def __init__(self, standings, present, before, number, rounds, seed):
        self.rows = {row.entrant: row for row in standings}
        self.present = frozenset(present)
        self.number, self.rounds_left = number, rounds - number
        games = [(one.first, one.second) for one in before if one.second is not None]
        self.met = Counter(map(frozenset, games))
        self.firsts = Counter(first for first, _ in games)
        self.seconds = Counter(second for _, second in games)
        self.arguments = standings, present, list(before), number, rounds, seed
        self.pairs = swiss_round(*self.arguments)
        self.games = games_of(self.pairs)
        self.bye = bye_of(self.pairs)

    def second_meetings(self, pairs):
        return sum(game in self.met for game in games_of(pairs))

    def turn_for_bye(self, player):
        byes_and_missed = self.number - 1 - self.firsts[player] - self.seconds[player]
        return byes_and_missed, -self.rows[player].place

    def clean_rounds_after(self, pairs):
        unmet = frozenset(map(frozenset, combinations(self.present, 2))) - set(self.met)
        return clean_rounds(self.present, unmet - set(games_of(pairs)), self.rounds_left)

    def musts(self, pairs):
        again = self.second_meetings(pairs)
        bye = bye_of(pairs)
        return (
            again,
            0 if again else -self.clean_rounds_after(pairs),
            bye and self.turn_for_bye(bye),
        )

    def wishes(self, pairs):
        games = [pair for pair in pairs if pair[1] is not None]
        lead = Counter(self.firsts)
        lead.subtract(self.seconds)
        for game in games:
            first, second = sorted(game, key=lambda one: (self.firsts[one], -self.seconds[one]))
            lead.update({first: 1, second: -1})
        return (
            sum(self.met[frozenset(game)] for game in games),
            sum((self.rows[a].score - self.rows[b].score) ** 2 for a, b in games),
            sum(lead[player] ** 2 for player in self.present),
        )


def games_of(pairs):
    return [frozenset(pair) for pair in pairs if pair[1] is not None]


def bye_of(pairs):
    return next((first for first, second in pairs if second is None), None)


@cache
def every_pairing(players):
    if len(players) % 2:
        return [[*rest, (bye, None)] for bye in players for rest in every_pairing(players - {bye})]
    if not players:
        return [[]]
    a = min(players)
    return [[(a, b), *rest] for b in players - {a} for rest in every_pairing(players - {a, b})]


@cache
def every_set_of_games(players):
    return [frozenset(games_of(pairs)) for pairs in every_pairing(players)]


@cache
def clean_rounds(players, unmet, most):
    """How many rounds, up to `most`, can be played with no second meeting, by brute force."""
    best = 0
    for games in every_set_of_games(players):
        if best < most and games <= unmet:
            best = max(best, 1 + clean_rounds(players, unmet - games, most - 1))
    return best


def play(players, rounds, seed, pauses=0.0, late=0.0):
    """The rounds of an event. With an odd seed the stronger player always wins."""
    chance = random.Random(f"{players} {rounds} {seed}")
    entrants = chance.sample(range(1, 1000), players)
    joins = {one: chance.randint(1, rounds) if chance.random() < late else 1 for one in entrants}
    meetings, played = [], []
    for number in range(1, rounds + 1):
        joined = [one for one in entrants if joins[one] <= number]
        present = {one for one in joined if chance.random() >= pauses}
        played.append(Round(swiss(joined, meetings), present, meetings, number, rounds, seed))
        for first, second in played[-1].pairs:
            if second is None:
                winner = first
            else:
                winner = min(first, second) if seed % 2 else chance.choice([first, second, None])
            meetings.append(Meeting(number, first, second, winner))
    return played


def assert_all_play_all(played):
    games = Counter(game for one in played for game in one.games)
    assert games == Counter(map(frozenset, combinations(played[0].present, 2)))


def test_rounds_to_meet():
    assert [rounds_to_meet(n) for n in (0, 1, 2, 3, 4, 5, 6, 16)] == [0, 0, 1, 3, 3, 5, 5, 15]


@pytest.mark.parametrize("players", range(2, 17))
def test_everyone_meets_everyone_when_the_rounds_are_enough(players):
    for seed in range(40 if players <= 8 else 4):
        assert_all_play_all(play(players, rounds_to_meet(players), seed))


@pytest.mark.parametrize("players", range(2, 17))
def test_everyone_meets_everyone_even_if_no_cheap_pairing_lasts(players, monkeypatch):
    monkeypatch.setattr(look_ahead, "PAIRINGS_TRIED", 0)
    played = play(players, rounds_to_meet(players), seed=0)
    assert_all_play_all(played)
    for one in played:
        if one.bye and players <= 7:
            assert one.musts(one.pairs) == min(map(one.musts, every_pairing(one.present)))


@pytest.mark.parametrize("players", range(2, 65))
def test_rules_hold_with_late_joins_and_pauses(players):
    rounds = min(rounds_to_meet(players), 3 + players % 13)
    for seed, pauses, late in [(0, 0, 0), (1, 0.1, 0.2), (2, 0.4, 0.4)]:
        for one in play(players, rounds, seed, pauses, late):
            seated = [player for pair in one.pairs for player in pair if player is not None]
            assert sorted(seated) == sorted(one.present)
            assert len(one.games) == len(one.present) // 2
            assert all(one.firsts[a] <= one.firsts[b] for a, b in one.pairs if b is not None)
            if not pauses or len(one.present) >= 2 * one.number:
                assert one.second_meetings(one.pairs) == 0
            if one.bye and len(one.present) >= 2 * rounds:
                assert one.turn_for_bye(one.bye) == min(map(one.turn_for_bye, one.present))


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("pauses", [0, 0.15])
def test_no_pairing_is_better_by_brute_force(players, pauses):
    for seed in range(12 if players < 7 else 6):
        rounds = max(1, rounds_to_meet(players) - seed % 3)
        for one in play(players, rounds, seed, pauses, late=pauses):
            musts = [(one.musts(pairs), pairs) for pairs in every_pairing(one.present)]
            best = min(rating for rating, _ in musts)
            assert one.musts(one.pairs) == best
            rivals = [
                pairs for rating, pairs in musts if rating == best and bye_of(pairs) == one.bye
            ]
            closer = [pairs for pairs in rivals if one.wishes(pairs) < one.wishes(one.pairs)]
            # Only a later second bye is a reason to pass over a closer pairing.
            assert not closer or (one.bye and leaves_one_bye_each(one, one.pairs))
            assert not any(leaves_one_bye_each(one, pairs) for pairs in closer)


def leaves_one_bye_each(one, pairs):
    bye = -1
    due = {player for player in one.present if one.turn_for_bye(player)[0] == 0} - {one.bye}
    unmet = set(map(frozenset, combinations(one.present, 2))) - {*one.met, *games_of(pairs)}
    unmet |= {frozenset((player, bye)) for player in due}
    rounds = one.clean_rounds_after(pairs)
    return clean_rounds(one.present | {bye}, frozenset(unmet), rounds) == rounds


@pytest.mark.parametrize("players", [5, 7, 9, 11])
def test_nobody_has_a_second_bye_one_round_short_of_all_play_all(players):
    for seed in range(20):
        byes = [one.bye for one in play(players, players - 1, seed)]
        assert len(set(byes)) == len(byes)


def test_missing_a_round_earns_no_bye():
    meetings = [Meeting(1, 1, 2, 1), Meeting(1, 3, 4, 3)]
    meetings += [Meeting(2, 3, 1, 1), Meeting(2, 2, 4, 2)]
    standings = swiss([1, 2, 3, 4, 5], meetings)
    assert standings[-1].entrant == 5
    assert bye_of(swiss_round(standings, {1, 2, 3, 4, 5}, meetings, 3, 3, seed=0)) == 4


def test_the_bye_moves_up_if_it_would_force_a_second_meeting():
    meetings = [Meeting(1, 1, 2, 1), Meeting(1, 4, 3, 4), Meeting(1, 5, 6, 5)]
    meetings += [Meeting(2, 1, 4, 1), Meeting(2, 2, 5, 2), Meeting(2, 3, 6, 6)]
    standings = swiss([1, 2, 3], meetings)
    assert [row.entrant for row in standings] == [1, 2, 3]
    assert swiss_round(standings, {1, 2, 3}, meetings, 3, 3, seed=0) == [(3, 1), (2, None)]


def test_the_first_round_is_drawn_by_lot():
    standings = swiss([1, 2, 3, 4, 5], [])
    drawn = [swiss_round(standings, {1, 2, 3, 4, 5}, [], 1, 3, seed) for seed in range(40)]
    assert {bye_of(pairs) for pairs in drawn} == {1, 2, 3, 4, 5}
    assert swiss_round(standings[::-1], [5, 4, 3, 2, 1], [], 1, 3, seed=0) == drawn[0]


def test_a_full_event_loses_nothing_by_weighing_only_neighbours(monkeypatch):
    played = play(256, 15, seed=1, pauses=0.02)
    assert not any(one.second_meetings(one.pairs) for one in played)
    for one in played:
        tops = [min(one.rows[player].place for player in game) for game in one.games]
        assert tops == sorted(tops)
    monkeypatch.setattr(matching, "REACH", 256)
    for one in played[1::6]:
        pairs = swiss_round(*one.arguments)
        assert one.wishes(pairs)[:2] == one.wishes(one.pairs)[:2]
