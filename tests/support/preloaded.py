"""Importing this loads all that a server and its search processes would. See `forks.py`."""

import gc
from importlib import import_module

from wallwise.app import FEATURES
from wallwise.node.warm_up import load_rules
from wallwise.web import joined_files, rendering, scripts

LOADED_WHEN_NEEDED = [
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
    "tests.support.forks",
    "uvloop",
    "wallwise.db.relay",
    "wallwise.web.server",
]

for module in LOADED_WHEN_NEEDED:
    import_module(module)
load_rules()
for feature in FEATURES:
    if feature.warm_up:
        feature.warm_up()
for template in rendering._TEMPLATE_NAMES:
    rendering._environment.get_template(template)
scripts.with_imports(joined_files.sources(".js"))
gc.freeze()  # or each fork's first collection would copy all of its memory
