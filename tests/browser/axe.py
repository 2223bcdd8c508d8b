"""Accessibility checks, by the axe-core that npm installs."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Every rule runs. Describing each node that passes, and sending that here, would cost as much.
RUN = "axe.run({preload: false, resultTypes: ['violations']}).then((all) => all.violations)"
# Text that is still fading in has less contrast than it will have.
SETTLE = """() => Promise.allSettled(document.getAnimations()
  .filter((one) => one.playState === "running" && one.effect.getComputedTiming().endTime <= 1000)
  .map((one) => one.finished)).then(() => {})"""


def violations(page):
    if not AXE.exists():
        pytest.skip("Run `npm install` to get axe-core.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    page.evaluate(SETTLE)
    found = page.evaluate(RUN)
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]
