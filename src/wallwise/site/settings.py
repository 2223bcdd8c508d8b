"""What a host can set. Each field is also an environment variable: WALLWISE_PORT, and so on."""

import os
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WALLWISE_", frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Path("wallwise-data")
    database: str | None = None
    time_zone: ZoneInfo = ZoneInfo("UTC")
    search_processes: int = Field(default_factory=lambda: min(4, os.cpu_count() or 1), ge=1)
    limit_scale: float = Field(1, gt=0)
    """Multiplies the limits on what one address or player may do."""

    @property
    def database_url(self) -> str:
        return self.database or f"sqlite:///{self.data / 'wallwise.db'}"
