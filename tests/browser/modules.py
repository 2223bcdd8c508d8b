"""Reaching one of the site's modules from a test's own script."""

LOAD = """(async (name) => {
  const common = await import(document.querySelector("script[src$='/common.js']").src);
  return common.$load(name);
})"""
"""A script's function from a path in the package to the exports of the page's own copy."""


def with_load(script):
    """A script's function in which `load` stands for the above."""
    return f"(argument) => ((load) => ({script})(argument))({LOAD})"
