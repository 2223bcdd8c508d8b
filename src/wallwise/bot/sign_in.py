"""Becoming the same player as last time, or a new one."""

from contextlib import suppress

from wallwise.bot.errors import Failure, Forgotten, Refused
from wallwise.bot.site import Json, Say, Site
from wallwise.bot.tokens import TokenFile, key_of

SHOWN_NAME_LENGTH = 60


async def sign_in(site: Site, tokens: TokenFile, name: str | None, say: Say) -> Json:
    """The bot's player. The site's calls carry its token from here on."""
    key = key_of(site.origin, name)
    tried = tokens.read().get(key)
    if tried and (player := await _player_of(site, tried)):
        return await _renamed(site, player, name, say)
    async with tokens.locked():
        token = tokens.read().get(key)
        if token == tried:  # or else another copy has just made the bot
            token = await _new_token(site, None if tried else name)
            tokens.keep(key, token)
    if tried:
        say("The site has forgotten this bot, so it starts again as a new one.")
    if player := await _player_of(site, token):
        return await _renamed(site, player, name, say)
    raise Failure("The site does not take its own token. Does a proxy drop `Authorization`?")


async def _player_of(site: Site, token: str | None) -> Json | None:
    site.token, site.player_id = token, None
    try:
        player = await site.call("GET", "/me")
    except Forgotten:
        return None
    if not player["bot"]:
        raise Failure(f"The kept token is not a bot's: it belongs to {player['name']}.")
    site.player_id = player["id"]
    return player


async def _new_token(site: Site, name: str | None) -> str:
    """A bot that cannot have its name leaves no player behind."""
    site.token = site.player_id = None
    site.token = token = str((await site.call_once("POST", "/guests", bot=True))["token"])
    if name is not None:
        try:
            with suppress(Forgotten):  # the caller finds that out, and says what it means
                await site.call_once("PATCH", "/me", name=name)
        except Refused as refusal:
            await site.call_once("DELETE", "/me")
            raise Failure(
                f"The bot cannot be called {name[:SHOWN_NAME_LENGTH]!r}: {refusal}"
            ) from refusal
    return token


async def _renamed(site: Site, player: Json, name: str | None, say: Say) -> Json:
    """A bot that has played before goes on under another name rather than not at all."""
    if name in (None, player["name"]):
        return player
    try:
        return await site.call("PATCH", "/me", name=name)
    except Refused as refusal:
        say(f"The bot cannot be called {name}: {refusal}")
        return player
