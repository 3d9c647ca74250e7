"""Which OpenAI-compatible server to use, if any."""

from functools import cache

from pydantic import Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

PRICE = 1
"""Credit for a turn, a lesson, a comment or a piece of advice."""


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PELLEH_MODEL_", frozen=True, env_ignore_empty=True)

    url: HttpUrl | None = None
    """What comes before /chat/completions."""
    name: str = "default"
    key: SecretStr | None = None
    seconds: float = Field(default=120, gt=0)
    silent_seconds: float = Field(default=30, gt=0)
    max_tokens: int = Field(default=3000, ge=16)

    @property
    def server(self) -> str | None:
        """As a consent card names it."""
        return f"{self.name} @ {self.url.host}:{self.url.port}" if self.url else None


@cache
def model_settings() -> ModelSettings:
    return ModelSettings()
