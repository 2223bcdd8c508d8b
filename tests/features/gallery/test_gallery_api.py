"""Publishing to a running site."""

from contextlib import closing
from dataclasses import replace

import pytest

from tests.support.gallery import LONGER_WAY, WAY_OUT, fresh_level, publication, published
from wallwise.features.gallery import measuring
from wallwise.lights import Level

GALLERY = "/api/lights/gallery"


@pytest.fixture
def maker(server):
    with closing(server.guest()) as maker:
        yield maker


@pytest.fixture
def player(server):
    with closing(server.guest()) as player:
        yield player


def test_the_site_measures_a_level_and_others_solve_and_like_it(maker, player, client):
    boast = replace(fresh_level(), title="Draft", par=5, grade="hard")
    entry = published(maker, level=boast, title="  <b>Two\n words ", moves=LONGER_WAY.lower())
    assert (entry["title"], entry["par"], entry["grade"]) == ("<b>Two words", 3, "easy")
    assert Level.parse(entry["code"]) == replace(boast, title=entry["title"], par=3, grade="easy")
    player.post("/api/lights/results", json={"level": boast.code, "moves": WAY_OUT})
    assert player.put(f"{GALLERY}/{entry['id']}/like").json()["stars"] == 3
    newest = client.get(GALLERY).json()["levels"][0]
    assert [newest[name] for name in ("id", "tried", "solved", "likes")] == [entry["id"], 1, 1, 1]
    assert "<b>Two" not in client.get("/lights/gallery").text


def test_a_level_that_the_solver_cannot_settle_is_left_without_claims(monkeypatch):
    monkeypatch.setattr(measuring, "DEFAULT_NODES", 1)
    level = measuring._as_far_as_proved(replace(fresh_level(), par=9, grade="hard"))
    assert (level.par, level.grade) == (None, None)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"title": " \u200d "}, "invalid"),
        ({"title": "x" * 500}, "invalid"),
        ({"title": "a\0\u202eb"}, "invalid"),
        ({"moves": "RR"}, "not_a_solution"),
        ({"moves": "UUU"}, "not_a_solution"),
        ({"level": "nonsense"}, "invalid_level"),
    ],
)
def test_a_bad_publication_is_refused(maker, change, code):
    assert maker.post(GALLERY, json=publication() | change).json()["error"] == code
    assert maker.get(GALLERY, params={"mine": True}).json()["levels"] == []


def test_a_board_that_is_there_is_refused_with_its_link_even_recoloured(maker, player):
    level = fresh_level()
    entry = published(maker, level=level)
    blue = Level.parse(level.to_json().replace(".R.", ".B.").replace('"on": "R"', '"on": "B"'))
    refusal = player.post(GALLERY, json=publication(blue, "Mine")).json()
    assert refusal["error"] == "already_published"
    assert refusal["message"].endswith(f" /lights/gallery/{entry['id']}")


def test_only_its_maker_withdraws_a_level_and_its_link_still_plays(maker, player):
    entry = published(maker)
    call, link = f"{GALLERY}/{entry['id']}", f"/lights/gallery/{entry['id']})."
    assert player.delete(call).json()["error"] == "not_maker"
    assert player.get(link).status_code == 200
    pasted = player.get("/lights/open", params={"level": f"https://site.example{link}"})
    assert pasted.headers["location"] == f"/lights/gallery/{entry['id']}"
    assert maker.delete(call).status_code == 204
    assert entry["id"] not in player.get(GALLERY).text
    assert player.post(f"{call}/report").status_code == 404
    page = player.get(link, follow_redirects=True)
    assert (page.status_code, page.url.path) == (200, f"/lights/play/{entry['code']}")


def test_the_maker_imports_a_level_by_its_link_but_not_by_a_title_that_holds_one(maker, client):
    entry = published(maker)
    link = f"/lights/gallery/{entry['id']}"
    titled = replace(fresh_level(), title=link)
    for text, code in {
        f"(https://a.example{link}).": entry["code"],
        titled.to_json(): titled.code,
    }.items():
        assert client.post("/api/lights/read", content=text).json()["code"] == code
    assert client.post("/api/lights/read", content=link + "x").json()["error"] == "not_found"


@pytest.mark.parametrize("query", ["order=old", "size=9", "after=1-2", f"after=1-{'9' * 30}-a"])
def test_a_mistyped_choice_is_refused(client, query):
    assert client.get(f"{GALLERY}?{query}").json()["error"] == "invalid"
    assert client.get(f"/lights/gallery?{query}").status_code == 400
