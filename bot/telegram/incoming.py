"""Telegram's messages and taps as requests."""

import logging
from functools import partial

from telegram import CallbackQuery, Chat, ChatMember, Message, MessageEntity, User
from telegram.error import TelegramError

from bot.platform import AdminUnknown, Request, Whisper
from bot.telegram import NAME
from bot.telegram.errors import describe, says_not_a_member
from bot.telegram.markup import INERT
from core.room.address import Address

log = logging.getLogger(__name__)


def typed(message: Message) -> Request | None:
    """Return what a message that `is_for` the bot asks, if it has a sender."""
    chat, author = message.chat, _author(message)
    if author:
        name, is_admin = author.full_name, partial(_is_admin, chat, author)
    elif mask := message.sender_chat:
        name, is_admin = mask.effective_name or "", partial(_is_anonymous_admin, chat, mask)
    else:
        return None
    text, named = _split_mention(message)
    mentioned = named or _replied_to(message)
    return Request(
        id=f"{chat.id}:{message.id}",
        address=address_of(chat, message),
        user=str(author.id) if author else None,
        name=name,
        sent_at=message.date.timestamp(),
        whisper=Whisper.NONE,
        is_admin=is_admin,
        text=text,
        language=language_of(author),
        chat_title=chat.title or "",
        mentioned=str(mentioned.id) if mentioned else None,
        handle=(author.username or "") if author else "",
        replied=mentioned is not named,
    )


def tapped(query: CallbackQuery) -> Request | None:
    """Return what a tap asks, unless its button does nothing."""
    if query.message is None or not query.data or query.data == INERT:
        return None
    chat = query.message.chat
    # The library makes a `Message` even of one that is gone.
    held = query.message
    message = held if isinstance(held, Message) and held.is_accessible else None
    return Request(
        id=query.id,
        address=address_of(chat, message),
        user=str(query.from_user.id),
        name=query.from_user.full_name,
        sent_at=None,
        whisper=Whisper.ALERT,
        is_admin=partial(_is_admin, chat, query.from_user),
        button=query.data,
        message=str(message.id) if message else None,
        language=language_of(query.from_user),
        chat_title=chat.title or "",
        handle=query.from_user.username or "",
    )


def address_of(chat: Chat, message: Message | None = None) -> Address:
    if chat.type == Chat.PRIVATE:
        return Address.of_user(NAME, str(chat.id))
    # A plain chain of replies has a thread id too, but nothing can be sent to it.
    topic = message.message_thread_id if message and message.is_topic_message else None
    return Address(NAME, str(chat.id), str(topic or ""))


def language_of(user: User | None) -> str:
    return (user.language_code or "") if user else ""


def is_for(bot_username: str, message: Message) -> bool:
    if not message.text or message.forward_origin:
        return False
    for entity, command in message.parse_entities([MessageEntity.BOT_COMMAND]).items():
        if entity.offset == 0:
            return command.partition("@")[2].lower() in ("", bot_username.lower())
    return message.chat.type == Chat.PRIVATE


def _author(message: Message) -> User | None:
    """Return the person who wrote a message. All who post as a chat share one made-up sender."""
    user = message.from_user
    return user if user and not user.is_bot and not message.sender_chat else None


def _split_mention(message: Message) -> tuple[str, User | None]:
    """Return the text without its mention, and whom it mentions.

    An @username stays in the text: Telegram does not tell a bot whose it is.
    """
    text = message.text or ""
    for entity in message.entities:
        if entity.user and not entity.user.is_bot:
            units = text.encode("utf-16-le")
            rest = units[: 2 * entity.offset] + units[2 * (entity.offset + entity.length) :]
            return rest.decode("utf-16-le").strip(), entity.user
    return text, None


def _replied_to(message: Message) -> User | None:
    # In a topic, a message that replies to nothing is said to reply to the topic's creation.
    original = message.reply_to_message
    return _author(original) if original and not original.forum_topic_created else None


async def _is_admin(chat: Chat, user: User) -> bool:
    if chat.type == Chat.PRIVATE:
        return False
    try:
        member = await chat.get_member(user.id)
    except TelegramError as error:
        if says_not_a_member(error):
            return False
        log.warning("Telegram would not say who is an admin: %s", describe(error))
        raise AdminUnknown from None
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


async def _is_anonymous_admin(chat: Chat, mask: Chat) -> bool:
    """Only a group's admins can post as the group. Anyone can post as a channel of their own."""
    return mask.id == chat.id
