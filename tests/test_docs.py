"""The manual's examples run as printed, and its links lead somewhere."""

import argparse
import doctest
import io
import re
import shlex
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from tests.support.command import succeeds
from wallwise.app import FEATURES
from wallwise.cli import app
from wallwise.lights import Level
from wallwise.walls import Position, game_text
from wallwise.walls.engine import protocol
from wallwise.walls.engine.match import play_match
from wallwise.walls.engine.program import Program

ROOT = Path(__file__).parents[1]
PAGES = {
    page.name: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def blocks(opening, page=None):
    """The indented blocks that begin with a pattern, of one page or of all."""
    text = PAGES[page] if page else "\n\n".join(PAGES.values())
    indented = map(dedent, re.findall(r"(?<=\n\n)(?:    .*\n)+", text))
    found = [block for block in indented if re.match(opening, block)]
    assert found
    return found


def fenced(language, page):
    return re.search(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)[1]


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if ">>> " in text])
def test_the_python_examples_run(page):
    examples = doctest.DocTestParser().get_doctest(PAGES[page], {}, page, page, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("block", blocks(r"\$ wallwise"))
def test_a_command_prints_what_is_shown(block):
    command, _, shown = block.partition("\n")
    assert succeeds(*shlex.split(command)[2:]).strip() == shown.strip()


def test_every_command_and_flag_that_is_named_exists():
    named = r"(?:^    |`)wallwise ((?:serve|db|admin|walls|lights)\b[^`#\n]*)"
    lines = [line for text in PAGES.values() for line in re.findall(named, text, re.MULTILINE)]
    assert len(lines) > 10
    for line in lines:
        words = re.match(r"serve|\w+( [a-z-]+)?", line)[0].split()
        manual = CliRunner().invoke(app, [*words, "--help"], env={"NO_COLOR": "1", "TERM": "dumb"})
        assert manual.exit_code == 0, line
        assert all(flag in manual.output for flag in re.findall(r"--[a-z-]+", line)), line


@pytest.mark.parametrize("block", blocks(r"> position"))
def test_the_engine_answers_as_shown(block):
    sent, shown = (re.findall(f"^{mark} (.*)", block, re.MULTILINE) for mark in "><")
    said = []
    protocol.serve(io.StringIO("\n".join(sent)), said.append)
    steady = [[line.partition(" nodes")[0] for line in lines] for lines in (said, shown)]
    assert steady[0] == steady[1]


def test_the_example_bot_plays_whole_games():
    one, other = (
        Program([sys.executable, "-c", fenced("python", "engine.md")], "", 60) for _ in "ab"
    )
    [game] = play_match(one, other, Position.start("race"), 1, rounds=0)
    assert (game.won, game.fault) == (True, None)


def test_the_formats_examples_are_read_and_written_back():
    for line in blocks("duel ", "formats.md")[0].splitlines():
        assert str(Position.parse(line)) == line
    [game] = blocks("Format:", "formats.md")
    assert game_text.write(*game_text.read(game)) == game
    assert blocks("L1", "formats.md") == [Level.parse(fenced("json", "formats.md")).code + "\n"]


def test_the_curl_examples_make_a_bot(client):
    curl = argparse.ArgumentParser()
    curl.add_argument("url")
    curl.add_argument("-X", default="GET")
    curl.add_argument("-H")
    curl.add_argument("-d")
    answer = {"token": ""}
    for line in blocks("curl", "api.md")[0].splitlines():
        call = curl.parse_args(shlex.split(line.replace("TOKEN", answer["token"]))[1:])
        path, headers = call.url.partition(":8000")[2], [call.H.split(": ")]
        client.cookies.clear()
        answer = client.request(call.X, path, headers=headers, content=call.d).json()
    assert answer["bot"] is True


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    links = re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', PAGES[page])
    assert links
    for path, anchor in links:
        target = folder / (path or page)
        assert target.is_file(), path
        headings = re.findall(r"^#+ (.*)", PAGES[target.name], re.MULTILINE) if anchor else [""]
        assert anchor in [
            re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
        ]


@pytest.mark.parametrize("page", PAGES)
def test_every_source_file_that_is_named_exists(page):
    folders = ("src", "tests", "benchmarks", "training", "examples")
    files = "".join(f"{file.as_posix()}\n" for each in folders for file in (ROOT / each).rglob("*"))
    named = set(re.findall(r"`([\w/-]+\.(?:py|js|css|txt|npz))`", PAGES[page])) - {"walker.py"}
    assert {name for name in named if f"/{name}\n" not in files} == set()


def test_the_readme_leads_to_every_page():
    assert set(re.findall(r"\(docs/([\w-]+\.md)", PAGES["README.md"])) == set(PAGES) - {"README.md"}


def first_column(page, heading):
    section = PAGES[page].split(f"## {heading}\n")[1].split("\n#")[0]
    return re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|([^|]+)", section, re.MULTILINE)))


def test_the_architecture_lists_the_features_in_their_order():
    assert first_column("architecture.md", "The features") == [one.name for one in FEATURES]


def test_the_formats_list_every_key_of_an_export(client):
    token = client.post("/api/guests", json={}).json()["token"]
    export = client.get("/api/me/export", headers={"Authorization": f"Bearer {token}"}).json()
    assert set(first_column("formats.md", "A player's export")) == set(export)
