"""The rules of a Lights race."""

from dataclasses import replace

import pytest

from tests.lights.samples import longer_way
from tests.support.events import Tournament
from tests.support.race import Race
from wallwise.features.events.race import actions
from wallwise.features.events.race.levels import LADDER, draw_levels
from wallwise.lights import Level, solve


@pytest.fixture
def race(server):
    with Race(server) as race:
        yield race


def states(answer):
    return [level["state"] for level in answer.raise_for_status().json()["levels"]]


def refusal(answer):
    return answer.status_code, answer.json()["error"]


@pytest.mark.parametrize("count", [3, 10])
def test_levels_differ_rise_and_have_a_true_par(count):
    drawn = draw_levels(count, seed=7)
    levels = [Level.parse(one.level) for one in drawn]
    rungs = [LADDER.index((level.rows, level.grade)) for level in levels]
    assert rungs == sorted(set(rungs))
    assert len({one.board for one in drawn}) == count
    assert [one.par for one in drawn] == [len(solve(level).solution) for level in levels]


def test_a_level_is_handed_out_only_after_the_one_before(race, client):
    anna, levels = race.join("Anna"), f"{race.api}/levels"
    assert refusal(anna.get(f"{levels}/1")) == (403, "not_handed_out")
    assert refusal(race.skip(anna, 1)) == (403, "not_handed_out")
    race.order("start")
    assert [one["par"] is None for one in anna.get(levels).json()["levels"]] == [False, True, True]
    for early in (anna.get(f"{levels}/2"), race.skip(anna, 2), race.solve(anna, 2, "U")):
        assert refusal(early) == (403, "not_handed_out")
    for outsider in (client, race.organiser):
        assert refusal(outsider.get(f"{levels}/1")) == (403, "not_handed_out")
    assert refusal(race.skip(race.organiser, 1)) == (403, "not_joined")
    assert {anna.get(f"{levels}/{number}").status_code for number in (0, -1, 4)} == {404}

    for _twice in range(2):
        assert states(race.skip(anna, 1)) == ["skipped", "open", "locked"]
    assert states(race.solve(anna, 1)) == ["solved", "open", "locked"]
    assert states(race.skip(anna, 1)) == ["solved", "open", "locked"]
    assert states(race.solve(anna, 2)) == ["solved", "solved", "open"]

    late = race.join("Late")
    assert states(late.get(levels)) == ["open", "locked", "locked"]
    assert race.level(late, 1) == race.level(anna, 1)
    race.order("end")
    assert race.level(client, 3) == race.level(anna, 3)
    assert refusal(race.solve(anna, 3)) == (409, "event_over")
    assert states(race.solve(anna, 2))[1] == "solved"  # its answer may have been lost


def test_only_a_walk_out_by_a_player_in_the_race_counts(race):
    anna = race.join("Anna")
    race.order("start")
    solution = solve(race.level(anna, 1)).solution
    for moves in ("", solution[:-1], solution + "U", "sideways"):
        assert refusal(race.solve(anna, 1, moves)) == (400, "not_a_solution")
    anna.post(f"{race.api}/leave")
    assert refusal(race.solve(anna, 1, solution)) == (403, "not_joined")
    assert race.standings()["Anna"]["score"] == 0

    anna.post(f"{race.api}/join")
    race.solve(anna, 1, " ".join(solution.lower())).raise_for_status()
    assert race.standings()["Anna"]["tie_breaks"][0] == 0
    race.organiser.delete(f"{race.api}/players/{anna.me['id']}").raise_for_status()
    assert refusal(race.skip(anna, 2)) == (403, "removed")
    assert refusal(anna.get(f"{race.api}/levels/2")) == (403, "not_handed_out")


def test_the_solver_refuses_a_board_until_its_race_is_over(race, client):
    anna = race.join("Anna")
    race.order("start")
    level = race.level(anna, 1)
    disguised = replace(level, title="Homework", par=None, grade=None).to_dict()
    questions = [
        (f"/api/lights/{call}", {"level": spelling})
        for call in ("solve", "hint", "check", "inspect")
        for spelling in (level.code, disguised)
    ]
    answers = {refusal(client.post(path, json=body)) for path, body in questions}
    assert answers == {(403, "no_analysis")}
    race.order("end")
    assert {client.post(path, json=body).status_code for path, body in questions} == {200}


def test_the_page_shows_no_level_that_is_not_handed_out(race, client):
    anna, page = race.join("Anna"), f"{race.path}/race"
    assert anna.get(page).headers["location"] == race.path
    race.order("start")
    assert client.get(page).headers["location"] == race.path
    first = race.level(anna, 1).code
    early = [anna.get(page + query).text for query in ("", "?level=2", "?level=x", "?after=2")]

    for number in (1, 2, 3):
        race.skip(anna, number)
    codes = [race.level(anna, number).code for number in (1, 2, 3)]
    assert [[code for code in codes if code in text] for text in early] == [[first]] * 4
    for after, following in {1: 2, 2: 3, 3: 1}.items():
        assert codes[following - 1] in anna.get(page, params={"after": after}).text
    for number in (1, 2, 3):
        race.solve(anna, number)
    assert anna.get(page).headers["location"] == race.path
    race.order("end")
    assert codes[2] in client.get(page, params={"level": 3}).text


def test_places_go_by_levels_then_moves_then_time_until_the_time_is_up(site):
    event = Tournament(site, "lights", 6, levels=3, minutes=5)
    most, early, late, wasteful, _idle, too_late = event.players
    event.start()
    levels = [Level.parse(one.level.level) for one in site(actions.stages, event.code, None)]
    number, level = next((n, one) for n, one in enumerate(levels, 1) if longer_way(one))
    shortest, longer = solve(level).solution, longer_way(level)

    def report(player, moves):
        for earlier in range(1, number):
            site(actions.report, event.code, player.id, earlier, None)
        event.wait(1)
        return site.refusal(actions.report, event.code, player.id, number, moves)

    report(wasteful, longer), report(early, shortest), report(late, shortest)
    report(wasteful, shortest), report(early, shortest)  # the first solution stands
    for count, one in enumerate(levels, 1):
        site(actions.report, event.code, most.id, count, longer_way(one) or solve(one).solution)
    site.wait(5 * 60 - 6)
    assert report(too_late, shortest) == "event_over"

    view = event.view()
    places = {row["id"]: row["place"] for row in view["standings"]}
    assert [places[one.id] for one in event.players] == [1, 2, 3, 4, 5, 5]
    assert [row["tie_breaks"] for row in view["standings"][1:4]] == [
        (0, 2000),
        (0, 3000),
        (len(longer) - len(shortest), 1000),
    ]
    assert view["state"] == "over"
