"""The host's settings, from the environment and `.env`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    HttpUrl,
    NonNegativeInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.locales import FALLBACK, Words
from core.refusal import Refusal

Level = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    telegram_token: SecretStr | None = None
    database_path: Annotated[Path, BeforeValidator(lambda path: Path(path).expanduser())] = Path(
        "data/doorcard.db"
    )
    backups_kept: NonNegativeInt = 7
    telegram_api_url: HttpUrl | None = None
    log_level: Annotated[Level, BeforeValidator(str.upper)] = "INFO"

    @field_validator("*", mode="before")
    @classmethod
    def _trimmed(cls, value: object, info: ValidationInfo) -> object:
        """Read a blank value as one that is not set."""
        if not isinstance(value, str):
            return value
        return value.strip() or cls.model_fields[info.field_name or ""].default

    @field_validator("discord_token", "telegram_token")
    @classmethod
    def _one_word(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[\w.:-]+", token.get_secret_value(), re.ASCII):
            raise PydanticCustomError("token", Words(FALLBACK).plain("host-bad-token"))
        return token

    @field_validator("telegram_api_url", mode="wrap")
    @classmethod
    def _url(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticCustomError("url", Words(FALLBACK).plain("host-bad-url")) from None

    @property
    def tokens(self) -> list[str]:
        return [t.get_secret_value() for t in (self.discord_token, self.telegram_token) if t]


@dataclass
class BadSetting(Refusal):
    setting: str
    problem: str


class BadEnvFile(Refusal): ...


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise BadSetting(str(first["loc"][0]).upper(), first["msg"]) from None
    except (UnicodeError, OSError):
        raise BadEnvFile from None
