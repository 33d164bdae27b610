"""A Bot API server on loopback, with Telegram's limits and errors as its documents give them.

It has never been compared with the live service.
"""

from tests.fakes.telegram.fake import FakeTelegram

__all__ = ["FakeTelegram"]
