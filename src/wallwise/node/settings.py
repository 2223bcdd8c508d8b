"""What a host can set. Each field is also an environment variable: WALLWISE_PORT, and so on."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import DirectoryPath, Field, IPvAnyNetwork, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WALLWISE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Path("wallwise-data")
    database: str | None = None
    workers: int = Field(1, ge=1, le=64)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    time_zone: ZoneInfo = ZoneInfo("UTC")
    preload_searches: bool = True
    mine_puzzles: bool = True
    """Whether spare time goes into finding Walls puzzles in the site's finished games."""
    search_processes: int = Field(default_factory=lambda: min(4, os.cpu_count() or 1), ge=1)
    translations: DirectoryPath | None = None
    """A folder of the host's own PO files."""
    limit_scale: float = Field(1, gt=0)
    """Multiplies the limits on what one address or player may do."""
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()
    """The addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    push_origins: Annotated[tuple[str, ...], NoDecode] = ()
    """Push services that the site may post to, besides the browsers' known ones."""
    push_contact: str | None = None
    """How a push service can reach the host. Without it, the site's own address is given."""

    @field_validator("trusted_proxies", "push_origins", mode="before")
    @classmethod
    def _as_list(cls, items: object) -> object:
        return items.replace(",", " ").split() if isinstance(items, str) else items

    @field_validator("push_origins")
    @classmethod
    def _as_browsers_write_them(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        plain = [origin.lower().removesuffix("/") for origin in origins]
        if not all(re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]{1,5})?", one) for one in plain):
            raise ValueError("each must be an origin, such as https://push.example.org")
        return tuple(one.removesuffix(":443" if "https:" in one else ":80") for one in plain)

    @field_validator("push_contact")
    @classmethod
    def _a_link(cls, contact: str | None) -> str | None:
        if contact and not re.fullmatch(r"(mailto:\S+@|https://)\S+", contact):
            raise ValueError("it must be a link, such as mailto:you@example.org or https://...")
        return contact

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.strip().lower()

    @field_validator("workers")
    @classmethod
    def _one_on_sqlite(cls, workers: int, others: ValidationInfo) -> int:
        if workers > 1 and not (others.data.get("database") or "").startswith("postgres"):
            raise ValueError("SQLite takes one worker. More need --database postgresql://...")
        return workers

    @classmethod
    def unknown_variables(cls) -> list[str]:
        known = {f"WALLWISE_{name.upper()}" for name in cls.model_fields}
        return sorted({name for name in os.environ if name.startswith("WALLWISE_")} - known)

    @property
    def database_url(self) -> str:
        return self.database or f"sqlite:///{self.data / 'wallwise.db'}"
