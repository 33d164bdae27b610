"""Logging that holds no token and no card."""

import logging
from collections.abc import Sequence
from urllib.parse import quote

# Below these levels the libraries log whole requests, and with them tokens and hole cards.
_LIBRARY_FLOORS = {
    "aiosqlite": logging.WARNING,
    "discord": logging.WARNING,
    "httpcore": logging.WARNING,
    "httpx": logging.WARNING,
    "telegram": logging.WARNING,
}


class Redacting(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [form for secret in secrets for form in (secret, quote(secret))]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "[token]")
        return text


def set_up_logging(level: str, secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for library, floor in _LIBRARY_FLOORS.items():
        logging.getLogger(library).setLevel(max(floor, logging.root.level))
