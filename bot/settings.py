"""Settings, from the environment or `.env`."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import AliasChoices, AliasGenerator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from adapters.config import ChatConfig
from engine.errors import Refusal
from engine.queue.config import LoadConfig
from engine.roles.config import ModelConfig
from sandbox.config import SandboxConfig

# These keep the names that their own services gave them.
_UNPREFIXED = {
    "discord_token",
    "slack_bot_token",
    "slack_app_token",
    "openai_api_key",
    "openai_base_url",
    "docker_host",
}


def variable(field: str) -> str:
    return field.upper() if field in _UNPREFIXED else f"HOTSEAT_{field.upper()}"


class Settings(BaseSettings, ChatConfig, ModelConfig, SandboxConfig, LoadConfig):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        # With the prefix, a stranger's MODEL or DATABASE_URL is never taken for ours.
        env_prefix="HOTSEAT_",
        extra="ignore",
        validate_by_name=True,
        alias_generator=AliasGenerator(validation_alias=lambda field: AliasChoices(variable(field))),
    )

    data_dir: Path = Field(
        default_factory=lambda: user_data_path("hotseat"),
        description="Where the SQLite database lives. By default, your user data folder.",
    )
    cache_dir: Path = Field(
        default_factory=lambda: user_cache_path("hotseat"),
        description="Where downloads and compiled files go. By default, your user cache folder.",
    )
    database_url: SecretStr | None = Field(
        None, description="A PostgreSQL database to use in place of SQLite."
    )
    monitor_host: str = Field("127.0.0.1", description="The address of /health and /metrics.")
    monitor_port: int = Field(9464, ge=0, le=65535, description="Their port. 0 turns them off.")
    docker_host: str | None = Field(None, description="The Docker engine, if it is not the local default.")
    redis_url: SecretStr | None = Field(
        None, description="With this set, `hotseat serve` only receives and sends, and workers run the steps."
    )

    @field_validator("data_dir", "cache_dir")
    @classmethod
    def _expand_home(cls, folder: Path) -> Path:
        return folder.expanduser()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = [f"{problem['loc'][0]}: {problem['msg']}." for problem in error.errors()]
        raise Refusal(" ".join(problems)) from None
    except UnicodeDecodeError:
        raise Refusal("The .env file is not UTF-8. Save it as UTF-8.") from None
