#!/bin/sh
# Runs the tests on the oldest release of each dependency that pyproject.toml allows.
# Arguments go to pytest. Without any, it runs all that needs no browser and no linter's tools.
set -eu

folder="$PWD/.tools/floors"
rm -rf "$folder"
"${PYTHON:-python3}" -m venv "$folder"

"$folder/bin/python" - >"$folder/floors.txt" <<'PYTHON'
import re, sys, tomllib

with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
extras = project["optional-dependencies"]
for needed in project["dependencies"] + extras["env"] + extras["postgres"]:
    found = re.fullmatch(r"([\w-]+)(?:\[\w+\])?>=([\d.]+)", needed)
    print(f"{found[1]}=={found[2]}" if found else sys.exit(f"{needed} declares no floor"))
PYTHON

"$folder/bin/pip" install --quiet --disable-pip-version-check -c "$folder/floors.txt" \
    -e '.[env,postgres]' httpx hypothesis pytest pytest-timeout pytest-xdist

export NUMBA_CACHE_DIR="$folder/compiled"
"$folder/bin/python" -m tests.support.compile
[ $# -gt 0 ] || set -- -n 3 --dist worksteal --ignore=tests/browser \
    --ignore=tests/guards/test_fuzz.py --ignore=tests/test_install.py
exec "$folder/bin/pytest" "$@"
