"""Looking at a page in the pseudo-language, where whatever is still English stands out."""

import re

from tests.support.words import PSEUDO

IN_PSEUDO = {"locale": PSEUDO}
"""Options for `open_page`."""

TEXTS = """() => {
  const skipped = "script, style, noscript, bdi, code, kbd, textarea, [translate=no]";
  const texts = [];
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest(skipped)) texts.push(data);
  }
  const spoken = ["aria-label", "aria-roledescription", "aria-valuetext", "title", "placeholder"];
  for (const element of document.querySelectorAll("*")) {
    if (element.closest("[translate=no]")) continue;
    for (const name of [...spoken, "alt"]) texts.push(element.getAttribute(name) ?? "");
    if (element.matches("meta[name=description]")) texts.push(element.content);
    for (const part of ["::before", "::after"]) {
      texts.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
    }
  }
  return texts;
}"""

SPILLING = """() => {
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX);
  const inScroller = ({ parentElement: parent }) =>
    parent && ((scrolls(parent) && !parent.matches("dialog")) || inScroller(parent));
  const spilling = [...document.body.querySelectorAll("*:not(svg *, .sr-only, .sr-only *, bdi)")]
    .filter((one) => [...one.childNodes].some((node) => node.data?.trim()))
    .filter((one) => one.checkVisibility({ visibilityProperty: true }) && !inScroller(one))
    .filter((one) => {
      const { left, right, width } = one.getBoundingClientRect();
      const cut = one.clientWidth > 1 && !scrolls(one) && one.scrollWidth > one.clientWidth + 1;
      return width > 1 && (left < -1 || right > 361 || cut);
    })
    .map((one) => one.textContent.trim().slice(0, 60));
  return document.documentElement.scrollWidth > 360 ? ["the page", ...spilling] : spilling;
}"""

NO_LANGUAGES_OWN = re.compile(r"Wallwise|Guest \d+|\b[a-k]\d+[hv]?\b")


def assert_translated_and_fits(page, *typed):
    """On a phone. Hidden parts count for their words. `typed` is what users wrote, or a code."""
    assert page.viewport_size["width"] == 360
    assert page.evaluate("document.documentElement.lang") == PSEUDO

    def is_bare(text):
        for own in typed:
            text = text.replace(own, "")
        return re.search("[A-Za-z]{2}", NO_LANGUAGES_OWN.sub("", text))

    bare = sorted({text.strip() for text in page.evaluate(TEXTS) if is_bare(text)})
    assert (bare, page.evaluate(SPILLING)) == ([], []), (bare, page.evaluate(SPILLING))
