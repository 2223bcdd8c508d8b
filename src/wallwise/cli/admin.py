"""The `wallwise admin` commands."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wallwise.cli.errors import as_text
from wallwise.cli.site_options import Data, DatabaseUrl, site

if TYPE_CHECKING:
    from wallwise.play.player import Player

PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike
PASSWORD_LENGTH = 12
PLAYERS_LISTED = 50

app = typer.Typer(help="Look after players, while games go on.", no_args_is_help=True)


def _checked(text: str) -> str:
    if text.encode(errors="ignore").decode() != text:
        raise typer.BadParameter("it is not UTF-8 text")
    return text


Who = Annotated[str, typer.Argument(help="A player's name or id.", callback=_checked)]


@app.command("list")
def list_players(
    text: Annotated[
        str, typer.Argument(help="Part of a name, or an id.", callback=_checked, show_default=False)
    ] = "",
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Find players, whatever the case and accents. Without TEXT: hosts, then the last seen."""
    from wallwise.features.host import actions as admin

    with site(data=data, database=database) as settings:
        found = admin.read(settings, admin.search, text, PLAYERS_LISTED + 1)
    for player in found[:PLAYERS_LISTED]:
        typer.echo(f"{player.id}  {_standing(player):<19}  {as_text(player.name)}")
    if not found:
        typer.echo("No player was found.", err=True)
    elif len(found) > PLAYERS_LISTED:
        typer.echo("There are more. Give more of the name.", err=True)


@app.command()
def grant(player: Who, data: Data = None, database: DatabaseUrl = None) -> None:
    """Make an account a host, who can look after players on the page /host."""
    from wallwise.features.host import actions as admin

    found = _run(data, database, admin.grant, player)
    typer.echo(f"{as_text(found.name)} is a host. Their profile leads to the page /host.")


@app.command()
def revoke(player: Who, data: Data = None, database: DatabaseUrl = None) -> None:
    """Make a host an ordinary player again."""
    from wallwise.features.host import actions as admin

    found = _run(data, database, admin.revoke, player)
    typer.echo(f"{as_text(found.name)} is no longer a host.")


@app.command()
def reset_password(player: Who, data: Data = None, database: DatabaseUrl = None) -> None:
    """Give a player a new random password, and sign them out everywhere."""
    from wallwise.features.host import actions as admin
    from wallwise.features.players import passwords

    password = "".join(secrets.choice(PASSWORD_LETTERS) for _ in range(PASSWORD_LENGTH))
    found = _run(data, database, admin.reset_password, player, passwords.hash_now(password))
    typer.echo(f"The new password of {as_text(found.name)} is {password}")


@app.command()
def rename(
    player: Who,
    name: str,
    lock: Annotated[bool, typer.Option("--lock", help="Keep them from changing it.")] = False,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Change a player's name, which is also the one that they sign in with."""
    from wallwise.features.host import actions as admin

    found = _run(data, database, admin.rename, player, name, lock or None)
    typer.echo(f"Renamed to {as_text(found.name)}{', and locked' if found.name_locked else ''}.")


@app.command()
def unlock(player: Who, data: Data = None, database: DatabaseUrl = None) -> None:
    """Let a player change their name again."""
    from wallwise.features.host import actions as admin

    found = _run(data, database, admin.rename, player, None, False)
    typer.echo(f"{as_text(found.name)} can change their name.")


@app.command()
def ban(player: Who, data: Data = None, database: DatabaseUrl = None) -> None:
    """Take a player out of games, rooms and leaderboards, and keep them out."""
    from wallwise.features.host import actions as admin

    found = _run(data, database, admin.ban, player)
    typer.echo(f"Banned {as_text(found.name)}.")


@app.command()
def unban(player: Who, data: Data = None, database: DatabaseUrl = None) -> None:
    """Let a banned player back in, with all that they had."""
    from wallwise.features.host import actions as admin

    found = _run(data, database, admin.unban, player)
    typer.echo(f"Unbanned {as_text(found.name)}.")


def _standing(player: "Player") -> str:
    kind = "bot" if player.bot else "account" if player.password_hash else "guest"
    flags = {"host": player.host, "banned": player.banned, "locked": player.name_locked}
    return ",".join([kind, *(flag for flag, held in flags.items() if held)])


def _run(
    data: Path | None, database: str | None, use_case: Callable[..., "Player"], *args: object
) -> "Player":
    from wallwise.app import FEATURES
    from wallwise.features.host import actions as admin

    with site(data=data, database=database) as settings:
        return admin.run(settings, FEATURES, use_case, *args)
