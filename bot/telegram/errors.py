"""Telegram's errors as the delivery layer's faults."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.delivery.faults import (
    Fault,
    MessageGone,
    Outage,
    PictureRefused,
    Rejected,
    Renumbered,
    SlowDown,
    Unreachable,
)

_TOKEN = re.compile(r"\d+(:|%3A)[\w-]{30,}")

# Every one of these is a 400, told apart only by its description. The first match wins.
_BAD_REQUESTS: dict[str, type[Fault]] = {
    "message to edit not found": MessageGone,
    "message can't be edited": MessageGone,
    "message to delete not found": MessageGone,
    "message can't be deleted": MessageGone,
    "message_id_invalid": MessageGone,
    "not enough rights to send photos": PictureRefused,
    "chat_send_photos_forbidden": PictureRefused,
    "chat_send_media_forbidden": PictureRefused,
    "photo_invalid_dimensions": PictureRefused,
    "image_process_failed": PictureRefused,
    "not enough rights": Unreachable,
    "have no rights to send": Unreachable,
    "chat_write_forbidden": Unreachable,
    "chat not found": Unreachable,
    "member not found": Unreachable,
    "message thread not found": Unreachable,
    "topic_closed": Unreachable,
    "topic_deleted": Unreachable,
}


@contextmanager
def as_faults() -> Iterator[None]:
    """Raise a failed write's `Fault`. An edit that changes nothing has not failed."""
    try:
        yield
    except TelegramError as error:
        if "message is not modified" not in error.message.lower():
            raise fault_of(error) from None


def fault_of(error: TelegramError) -> Fault:
    reason = describe(error)
    match error:
        case RetryAfter(retry_after=wait):
            return SlowDown(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        case ChatMigrated():
            return Renumbered(str(error.new_chat_id))
        case Forbidden():
            return Unreachable(reason)
        case BadRequest():
            known = (fault for words, fault in _BAD_REQUESTS.items() if words in reason.lower())
            return next(known, Rejected)(reason)
        case _:
            return Outage(reason)


def describe(error: TelegramError) -> str:
    """Say what went wrong, without the token that a proxy's error page may quote."""
    return _TOKEN.sub("<token>", error.message)
