"""Random names for things."""

import secrets
import string

ID_PATTERN = r"^[A-Za-z0-9]{1,32}$"


def new_id() -> str:
    """Too many to guess or to collide: knowing a game's id is what lets someone watch it."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(12))
