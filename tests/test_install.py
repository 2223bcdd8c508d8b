"""The built wheel holds the whole site."""

import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_every_file_of_the_package(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    source = {
        file.relative_to(ROOT / "src").as_posix()
        for file in (ROOT / "src" / "wallwise").rglob("*.*")
        if "__pycache__" not in file.parts
    }
    assert {name for name in packed if name.startswith("wallwise/")} == source
