"""A service's configuration, read from PELLEH_* variables."""

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from pelleh_shared.ids import new_id


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PELLEH_", frozen=True)

    mongo_url: SecretStr
    nats_url: SecretStr = Field(description="One URL, or a cluster's separated by commas")
    vault_secret: SecretStr = Field(min_length=32, description="Wraps every key in the vault")
    replica: str = Field(
        default_factory=new_id, description="A stable name lets a restart take its leases back at once"
    )
    probe_host: str = "127.0.0.1"
    probe_port: int | None = Field(default=None, description="Serves /healthz, /readyz and /metrics without a token")
    otlp_endpoint: str | None = None
    wait_seconds: float = Field(default=5, description="How long a request waits for its outcome before 202")
    key_cache_seconds: float = Field(default=10, description="An erasure's receipt waits this long")
    teacher_wait_hours: float = Field(default=48, ge=0, description="A held result then gets a replacement question")
    split_keys: bool = Field(default=False, description="Keep keys out of the oplog; only for a one-member replica set")
    card_seconds: float = Field(default=300, le=300)
