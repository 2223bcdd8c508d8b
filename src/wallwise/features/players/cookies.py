"""How a browser carries its token.

Cookies ignore the port, so each name ends in the site's id, and two sites can share a host.
"""

from fastapi import Response
from fastapi.requests import HTTPConnection

TOKEN = "wallwise_token"
PLAYER = "wallwise_player"
"""Scripts cannot read the token. This tells them whose it is."""
DEVICE = "wallwise_device"
"""Outlasts signing out. It opens nothing: see sign_in.py."""
NOBODY = "-"
LIFE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def own_name(caller: HTTPConnection, cookie: str) -> str:
    return f"{cookie}_{caller.app.state.node.site_values['id']}"


def token(caller: HTTPConnection) -> str:
    """Release 0.1.0 gave its cookies under the bare names. Ours, once given, stand in for them."""
    has_own = own_name(caller, PLAYER) in caller.cookies
    shared = "" if has_own else caller.cookies.get(TOKEN, "")
    return caller.cookies.get(own_name(caller, TOKEN), shared)


def device(caller: HTTPConnection) -> str:
    return caller.cookies.get(own_name(caller, DEVICE)) or caller.cookies.get(DEVICE, "")


def remember(caller: HTTPConnection, response: Response, token: str, player_id: str) -> None:
    _set(caller, response, TOKEN, token, httponly=True)
    _set(caller, response, PLAYER, player_id, httponly=False)


def remember_device(caller: HTTPConnection, response: Response, proof: str) -> None:
    _set(caller, response, DEVICE, proof, httponly=True, path="/api/sessions")


def remember_lost_player(caller: HTTPConnection, response: Response) -> None:
    """No player has this id, so the pages will say that the browser was signed out."""
    _set(caller, response, PLAYER, "lost", httponly=False)


def forget(caller: HTTPConnection, response: Response) -> None:
    response.delete_cookie(own_name(caller, TOKEN), httponly=True)
    if TOKEN in caller.cookies:  # it may be another site's, so it is overruled, not deleted
        _set(caller, response, PLAYER, NOBODY, httponly=False)
    else:
        response.delete_cookie(own_name(caller, PLAYER))


def _set(
    caller: HTTPConnection,
    response: Response,
    cookie: str,
    value: str,
    httponly: bool,
    path: str = "/",
) -> None:
    secure = caller.url.scheme == "https"
    name = own_name(caller, cookie)
    response.set_cookie(name, value, LIFE_SECONDS, path=path, secure=secure, httponly=httponly)
