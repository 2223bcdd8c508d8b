"""What a feature's slots quote, since the page that includes them knows nothing of it."""

from wallwise.web.rendering import _environment


def share_figures(feature: str, **figures: object) -> None:
    """Templates find them under the feature's name: `ladder.ranks`."""
    _environment.globals[feature] = figures
