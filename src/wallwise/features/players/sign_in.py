"""Slowing down whoever guesses a password, without letting them lock its owner out.

A browser that has known the password carries a proof of that, and is counted apart from strangers.
Strangers are counted by address, so guesses from elsewhere always leave the owner a few tries.
"""

import hashlib
import hmac

from fastapi import Request

from wallwise.features.players import cookies, passwords
from wallwise.node import limits
from wallwise.play.errors import Refusal
from wallwise.play.names import name_key
from wallwise.play.player import Player
from wallwise.web.allowances import address_of, allowances_of, spend_for_address
from wallwise.words import tr


def device_proof(password_hash: str) -> str:
    """The hash holds a random salt, so this cannot be made from outside, or checked for a guess."""
    return hmac.new(password_hash.encode(), b"known device", "sha256").hexdigest()


def spend_on_own_password(request: Request, player: Player) -> None:
    allowances_of(request).spend(limits.PASSWORDS_PER_PLAYER, player.id)
    spend_for_address(request, limits.PASSWORDS_PER_ADDRESS)


async def verified(request: Request, name: str, account: Player | None, password: str) -> Player:
    allowances = allowances_of(request)
    # Hashed, so that a long name takes no more memory than a short one.
    named = hashlib.sha256(name_key(name).encode()).hexdigest()
    guesser = named, address_of(request)
    known = account is not None and _is_known_device(request, account)
    # Counted before the slow check, or guesses sent together would all be tried.
    if account and known:
        allowances.spend(limits.PASSWORDS_PER_PLAYER, account.id)
    else:
        allowances.spend(limits.GUESSES_PER_NAME_AND_ADDRESS, *guesser)
        if not allowances.left(limits.GUESSES_PER_NAME, named):
            allowances.spend(limits.SPARE_GUESSES_PER_NAME_AND_ADDRESS, *guesser)
        allowances.spend(limits.PASSWORDS_PER_ADDRESS, address_of(request))
    if not (account and await passwords.matches(account.password_hash, password)):
        allowances.count(limits.GUESSES_PER_NAME, named)
        raise Refusal("wrong_password", tr("No account has that name and password."))
    if not known:
        allowances.forgive(limits.GUESSES_PER_NAME_AND_ADDRESS, *guesser)
        allowances.forgive(limits.SPARE_GUESSES_PER_NAME_AND_ADDRESS, *guesser)
    return account


def _is_known_device(request: Request, account: Player) -> bool:
    shown = cookies.device(request).encode()
    stored = account.password_hash
    return stored is not None and hmac.compare_digest(shown, device_proof(stored).encode())
