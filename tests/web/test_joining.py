"""A page's files are joined by the server, and every source is of a form that it can join."""

import json
import re
import shutil
import subprocess
from graphlib import TopologicalSorter

import pytest

from tests.support.words import PSEUDO, collect
from wallwise.web import joined_files, scripts
from wallwise.web.rendering import JOINED_PREFIX

MODULES = sorted(name for name in joined_files.sources(".js") if not name.endswith("/types.js"))

CHECK = """
for (const [name, definition] of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
  try { new Function(`"use strict"; ${definition}`); } catch (error) { console.log(name, error); }
}
"""


def files_of(page):
    return re.findall(r'<(?:script type="module"|link rel="stylesheet")[^>]*="(/static/.*?)"', page)


def test_every_module_becomes_a_function():
    """This fails on an export or import that was not understood, and on a top-level `await`."""
    if not shutil.which("node"):
        pytest.skip("Install Node.")
    texts = [[name, scripts.module(name).definition] for name in MODULES]
    faults = subprocess.check_output(["node", "-e", CHECK], input=json.dumps(texts), text=True)
    assert faults == ""


def test_no_string_spans_lines_since_one_of_them_could_be_cut_as_a_comment():
    for name in MODULES:
        lines = scripts.without_comments(name).splitlines()
        assert [line for line in lines if line.count("`") % 2] == [], name


def test_no_modules_import_each_other():
    TopologicalSorter({name: scripts.module(name).imports for name in MODULES}).prepare()


def test_no_file_names_another_in_a_way_that_joining_would_break():
    for name in MODULES:
        assert not re.search(r"\bimport\(", scripts.module(name).definition), name
    for name in joined_files.sources(".css"):
        assert not re.search(r"@import|url\((?!\"?#)", scripts.without_comments(name)), name


@pytest.mark.parametrize("path", ["/", "/lights/daily", "/profile", "/no-such-page"])
def test_a_page_has_three_files_which_are_cached_for_ever(client, path):
    files = [client.get(address) for address in files_of(client.get(path).text)]
    kinds = [file.headers["content-type"].partition(";")[0] for file in files]
    assert kinds == ["text/css", "text/javascript", "text/javascript"]
    assert all("immutable" in file.headers["cache-control"] for file in files)
    assert client.get(files[2].url, headers={"Accept-Encoding": "identity"}).text == files[2].text


def test_a_page_s_scripts_hold_the_sentences_of_their_modules_and_no_others(client):
    page = client.get("/lights/daily", headers={"Accept-Language": PSEUDO}).text
    joined = "".join(client.get(address).text for address in files_of(page)[1:])
    modules = set(re.findall(r'^\$define\("(.*?)"', joined, re.MULTILINE))
    sent = set()
    for entries in re.findall(r"catalogue\.entries, (.*)\);", joined):
        sent |= {key.rpartition("\x04")[2] for key in json.loads(entries)}
    said = [one for one in collect() if modules & {file for file, _ in one.locations}]
    assert len(sent) > 100
    assert sent == {one.id[0] if one.pluralizable else one.id for one in said}


@pytest.mark.parametrize(
    "address",
    [
        "styles/",
        "styles/web/static/dom.js",
        "styles/web/static/css/site.css,app.py",
        "styles/" + ",".join(["web/static/css/site.css"] * 41),
        "scripts/xx/0/common.js",
        "scripts/en/0/web/static/%2e%2e/scripts.py",
    ],
    ids=lambda address: address[:50],
)
def test_only_the_site_s_own_styles_and_scripts_are_joined(client, address):
    assert client.get(f"{JOINED_PREFIX}/{address}").status_code == 404
