"""Where the gateway listens, and its limits."""

from functools import cache

from pydantic_settings import BaseSettings, SettingsConfigDict


class WebSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PELLEH_", frozen=True)

    host: str = "127.0.0.1"
    port: int = 8400
    max_body_bytes: int = 256 * 1024
    max_upload_bytes: int = 64 * 1024 * 1024
    max_in_flight: int = 512
    requests_per_minute: int = 1200
    """For one person. A service token has this many for each learner that it acts for."""
    sign_ups_per_hour: int = 200
    """From one address, which a whole school may share."""


@cache
def web_settings() -> WebSettings:
    return WebSettings()
