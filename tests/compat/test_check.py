"""The check that holds the pages to the oldest browsers finds what those browsers lack."""

import json
import re
import subprocess
from pathlib import Path

import pytest

CHECK = Path(__file__).with_name("check.js")
PROJECT = {"extends": str(Path(__file__).parents[2] / "tsconfig.json"), "include": ["."]}

# Each line of a file, and what is missing for it.
SAMPLES = {
    "page.css": {
        ":popover-open { color: red }": "css.selectors.popover-open",
        "a { user-select: none }": "css.properties.user-select",
        "a { -webkit-user-select: none; user-select: none }": None,
        "a { color: light-dark(red, blue) }": "css.types.color.light-dark",
        "a { --ink: rgb(from red r g b) }": "css.types.color.rgb.relative_syntax",
        "a { & b { color: red } }": "css.selectors.nesting",
        "a { .b { color: red } }": "css.selectors.nesting",
        "@starting-style { a { opacity: 0 } }": "css.at-rules.starting-style",
        "@media (scripting) { a { opacity: 0 } }": "css.at-rules.media.scripting",
        "@supports (field-sizing: content) { a { field-sizing: content } }": None,
        "a:has(b) { height: 100dvh; text-wrap: balance }": None,
    },
    "page.html": {
        '<p title="{{ 2 > 1 }}" popover>': "html.global_attributes.popover",
        '<button popovertarget="tray">': "html.elements.button.popovertarget",
        "<search>": "html.elements.search",
        '<dialog title="no popover" inert>': None,
    },
    "page.js": {
        'document.querySelector("dialog, :popover-open");': "css.selectors.popover-open",
        "document.body.hidePopover();": "api.HTMLElement.hidePopover",
        'document.querySelector("p")?.checkVisibility();': "api.Element.checkVisibility",
        "AbortSignal.any([]);": "api.AbortSignal.any_static",
        "requestIdleCallback(() => {});": "api.Window.requestIdleCallback",
        'addEventListener("scrollend", () => {});': "api.Element.scrollend_event",
        'html("p", { popover: true });': "html.global_attributes.popover",
        "({ hidePopover() {} }).hidePopover();": None,
        "AbortSignal.timeout([1].toReversed()[0]);": None,
    },
}


def missing(folder, files, *flags):
    """What the check reports, by file and line."""
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines))
    (folder / "tsconfig.json").write_text(json.dumps(PROJECT))
    command = ["node", CHECK, *flags, ".", "tsconfig.json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1 if done.stdout else 0, "")
    reports = re.findall(r"(.+):(\d+): (\S+) is missing", done.stdout)
    return {(name, int(line)): feature for name, line, feature in reversed(reports)}


def test_styles_markup_and_scripts_are_held_to_the_oldest_browsers(tmp_path):
    assert missing(tmp_path, SAMPLES) == {
        (name, line): feature
        for name, lines in SAMPLES.items()
        for line, feature in enumerate(lines.values(), 1)
        if feature
    }


@pytest.mark.parametrize(
    ("firefox", "reported"), [("118", ["api.Element.ariaDisabled"]), ("119", [])]
)
def test_a_feature_counts_from_the_release_that_brought_it(tmp_path, firefox, reported):
    files = {"page.js": ['document.body.ariaDisabled = "true";']}
    assert list(missing(tmp_path, files, "--firefox", firefox).values()) == reported
