"""Who is in a group, and who runs it."""

import logging

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import TelegramError

from bot.platform import AdminUnknown, Membership
from bot.telegram.errors import describe, says_not_a_member

log = logging.getLogger(__name__)


async def membership(bot: Bot, chat: int | str, user: int) -> Membership | None:
    try:
        member = await bot.get_chat_member(chat, user)
    except TelegramError as error:
        if says_not_a_member(error):
            return None
        log.warning("Telegram would not say who is an admin: %s", describe(error))
        raise AdminUnknown from None
    if member.status in (ChatMember.LEFT, ChatMember.BANNED):
        return None
    # A restriction outlasts its subject's stay.
    if isinstance(member, ChatMemberRestricted) and not member.is_member:
        return None
    return Membership(admin=member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR))
