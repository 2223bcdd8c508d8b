"""What a host can set. Each field is also an environment variable: WALLWISE_PORT, and so on."""

import os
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
    search_processes: int = Field(default_factory=lambda: min(4, os.cpu_count() or 1), ge=1)
    translations: DirectoryPath | None = None
    """A folder of the host's own PO files."""
    limit_scale: float = Field(1, gt=0)
    """Multiplies the limits on what one address or player may do."""
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()
    """The addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _as_list(cls, proxies: object) -> object:
        return proxies.replace(",", " ").split() if isinstance(proxies, str) else proxies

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
