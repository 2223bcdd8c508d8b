"""How a browser carries its token."""

from fastapi import Request, Response

TOKEN = "wallwise_token"
KNOWN = "wallwise_known"
"""Scripts cannot read the token. This tells them that there is one."""
DEVICE = "wallwise_device"
"""Outlasts signing out. It opens nothing: see sign_in.py."""
LIFE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def remember(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(TOKEN, token, LIFE_SECONDS, secure=secure, httponly=True, samesite="lax")
    response.set_cookie(KNOWN, "1", LIFE_SECONDS, secure=secure, samesite="lax")


def remember_device(request: Request, response: Response, proof: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(
        DEVICE, proof, LIFE_SECONDS, path="/api/sessions", secure=secure, httponly=True
    )


def renew(request: Request, response: Response) -> None:
    if token := request.cookies.get(TOKEN):
        remember(request, response, token)


def forget(response: Response) -> None:
    response.delete_cookie(TOKEN, httponly=True)
    response.delete_cookie(KNOWN)
