import doctest
import re
from pathlib import Path

from wallwise.lights import Level

PAGE = Path(__file__).parents[2] / "docs" / "lights.md"


def test_the_python_example_runs():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_the_example_code_is_the_example_file():
    text = PAGE.read_text(encoding="utf-8")
    file = re.search(r"```json(.*?)```", text, re.DOTALL)[1]
    assert Level.parse(file).code in text
