"""The home page says what to do next."""

import json
import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.regular import Regular, room_of
from wallwise.lights import Level, solve

LAYOUT = """() => [...document.querySelectorAll("#agenda li, .shelves button, .game .button")]
  .map((one) => one.getBoundingClientRect().toJSON())"""


def see_only_rooms_of(page, people):
    """Other tests leave their rooms in the shared lobby. `people` may grow."""

    def route(page_end):
        def narrowed(text):
            message, ids = json.loads(text), {person.me["id"] for person in people}
            for part in {"rooms", "offers"} & set(message):
                message[part] = [room for room in message[part] if room["seats"][0]["id"] in ids]
            page_end.send(json.dumps(message))

        page_end.connect_to_server().on_message(narrowed)

    page.route_web_socket(re.compile("/api/lobby/ws"), route)


def expect_steps(page, *paths):
    steps = page.locator("#agenda .step")
    for index, path in enumerate(paths):
        expect(steps.nth(index)).to_have_attribute("data-path", path)
    expect(steps).to_have_count(4)


def test_a_visitor_is_told_who_waits_and_joins_them_in_one_tap(open_page, server):
    other, page = open_page("/healthz"), open_page("/healthz", "phone")
    with Regular(server, other) as host:
        see_only_rooms_of(page, [host.own])
        page.goto("/")
        before = page.evaluate(LAYOUT)
        room_of(host.own, public=True, days=3)
        expect(page.locator("#invitation")).to_contain_text("Offers a game · Duel · 3 days a move")
        other.goto(room_of(host.own, "race", public=True, stock=10))
        join = page.get_by_role("button", name=f"{host.own.name} Join Waiting now")
        expect(join).to_be_visible()
        assert (page.evaluate(LAYOUT), page.context.cookies()) == (before, [])
        expect(page.get_by_role("link", name="Play Lights")).to_be_in_viewport(ratio=1)
        assert violations(page) == []
        join.tap()
        other.wait_for_url("/games/*")
        page.wait_for_url(other.url)


def test_what_waits_comes_in_order_by_itself_and_moves_nothing(open_page, server):
    page, dailies = open_page("/healthz", "phone"), ["/lights/daily", "/walls/daily"]
    with Regular(server, page) as player:
        ada, bo, cy = people = [player.person(name) for name in ("Ada", "Bo", "Cy")]
        see_only_rooms_of(page, [*people, player.own])
        page.goto("/")
        expect_steps(page, *dailies, "/walls/online#offer", "/walls/online#invite")
        expect(page.locator("#next")).to_contain_text("Not solved yet")
        expect(page.get_by_role("button", name="Play the AI")).to_be_in_viewport(ratio=1)
        before = page.evaluate(LAYOUT)

        own_offer = room_of(player.own, public=True, days=7)
        theirs = player.game_against(bo, own_turn=False)
        expect_steps(page, *dailies, theirs, own_offer)
        offer = room_of(ada, public=True, days=1)
        expect_steps(page, offer, *dailies)
        page.locator("#next a").focus()
        challenges = [player.challenge_from(rival, days=3) for rival in people]
        turns = [player.game_against(ada, days=days) for days in (7, 1, 3)]
        waiting = room_of(cy, "race", public=True, stock=10)
        expect(page.locator("#next")).to_contain_text(f"Your turn in 3 games {ada.name} 2")
        expect(page.locator("#steps .step").nth(1)).to_have_attribute("data-path", waiting)
        shown = page.locator("#steps .step").first.get_attribute("data-path")
        assert shown in challenges
        expect_steps(page, turns[1], shown, waiting, offer)
        assert page.evaluate(LAYOUT) == before
        assert page.evaluate("document.activeElement !== document.body")
        expect(page.locator("#banner")).to_have_count(0)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert violations(page) == []

        sent = room_of(player.own, to=player.person().me["id"], days=1)
        for shelf, paths in {
            "Games 3 for you": [*turns, theirs],
            "Challenges 3 for you": [*challenges, sent],
            "Offers 1 for you": [waiting, own_offer, offer],
        }.items():
            page.get_by_role("button", name=shelf).tap()
            rows = page.get_by_role("dialog").locator(".step")
            expect(rows).to_have_count(len(paths))
            assert {row.get_attribute("data-path") for row in rows.all()} == set(paths)
            assert violations(page) == []
            page.get_by_role("button", name="Close").tap()
        assert player.calls() == []  # the page has shown them

        bo.post(f"/api{theirs}/resign").raise_for_status()
        expect(page.locator("#banner")).to_contain_text(f"against {bo.name} has ended")
        opponent = page.get_by_role("region", name="Recent opponents").get_by_role("link")
        expect(opponent).to_have_attribute("href", f"/players/{bo.me['id']}")
        page.get_by_role("button", name="Games").tap()
        page.get_by_role("dialog").get_by_role("link").first.tap()
        page.wait_for_url(turns[1])


def test_a_solved_daily_gives_way_and_long_words_fit(open_page, server):
    page = open_page("/healthz", "phone", **IN_PSEUDO)
    with Regular(server, page) as player:
        rival = player.person("Ш" * 24)
        see_only_rooms_of(page, [rival])
        code = player.own.get("/api/lights/dailies/today").json()["code"]
        solution = {"moves": solve(Level.parse(code)).solution}
        player.own.post("/api/lights/dailies/today/play", json=solution).raise_for_status()
        player.own.post(f"/api{player.game_against(rival)}/resign").raise_for_status()
        page.goto("/")
        expect_steps(page, "/walls/daily", "/lights/daily")
        assert_translated_and_fits(page)
        player.own.post("/api/walls/puzzles/today/play", json={"give_up": True}).raise_for_status()
        page.reload()
        again = f"/players/{rival.me['id']}#challenge"
        expect_steps(page, again, "/lights/daily", "/walls/daily")
        expect(page.locator("#daily")).to_contain_text("✓")
        assert_translated_and_fits(page)

        turn, challenge = player.game_against(rival), player.challenge_from(rival, days=7)
        expect_steps(page, turn, challenge, room_of(rival, public=True, days=7))
        assert_translated_and_fits(page)
        page.locator("#open-games").tap()
        assert_translated_and_fits(page)
