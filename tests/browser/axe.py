"""Accessibility checks, by the axe-core that npm installs."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def violations(page):
    if not AXE.exists():
        pytest.skip("Run `npm install` to get axe-core.")
    page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({preload: false})")["violations"]
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]
