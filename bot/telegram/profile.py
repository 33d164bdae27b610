"""What Telegram says about the bot on its profile, and in its chat before Start is pressed."""

import logging

from telegram import Bot
from telegram.error import TelegramError

from bot.locales import LANGUAGES, Words
from bot.telegram.errors import describe
from bot.telegram.menus import language_code

log = logging.getLogger(__name__)


async def publish_profile(bot: Bot) -> None:
    """Set each description that differs. The bot works without them, so a failure only logs."""
    try:
        for language in LANGUAGES:
            words, code = Words(language), language_code(language)
            full = words.plain("profile-description")
            if (await bot.get_my_description(code)).description != full:
                await bot.set_my_description(full, code)
            short = words.plain("profile-short-description")
            if (await bot.get_my_short_description(code)).short_description != short:
                await bot.set_my_short_description(short, code)
    except TelegramError as error:
        log.warning("Could not set the bot's description on Telegram: %s", describe(error))
