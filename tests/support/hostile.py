"""Values that parsers and databases get wrong."""

from hypothesis import strategies as st

TEXTS = ["", "\0", "a\0b", "\ud800", "a\udfffb", "²", "٣", "İ", "ß" * 19, "\ufdfa" * 30, "9" * 5000]
NUMBERS = [-1, 2**31, 2**63, -(2**63) - 1, 10**400, 1.5, float("inf"), float("nan")]
VALUES = [*TEXTS, *NUMBERS, None, True, [], {}, [[]], {"\ud800": "\0"}]

text = st.sampled_from(TEXTS) | st.text(st.characters(exclude_categories=()), max_size=12)
values = st.recursive(
    st.sampled_from(VALUES) | st.integers(-2, 13) | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, *samples):
    """One of the samples, with a stretch of it replaced."""
    sample = draw(st.sampled_from(samples))
    start = draw(st.integers(0, len(sample)))
    patch = draw(text | st.text(sample, max_size=3))
    return sample[:start] + patch + sample[start + draw(st.integers(0, 3)) :]
