"""Text as Telegram's HTML, and buttons as its inline keyboard."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby
from operator import attrgetter

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import KeyboardButtonStyle, MessageEntityDateTimeFormats

from bot.screen import Button, Style
from bot.telegram import NAME
from bot.text import Span, Text
from core.room.address import Address

INERT = "~"
"""The data of a button that only holds a position, since Telegram cannot disable one."""

_COLOURS = {
    Style.PRIMARY: KeyboardButtonStyle.PRIMARY,
    Style.SUCCESS: KeyboardButtonStyle.SUCCESS,
    Style.DANGER: KeyboardButtonStyle.DANGER,
}
_COUNTDOWN = MessageEntityDateTimeFormats.RELATIVE
_DAY_AND_HOUR = MessageEntityDateTimeFormats.LOCALIZED_WEEKDAY_SHORT_DATE_SHORT_TIME
_SUPERGROUP = "-100"
_USERNAME_SIGN = re.compile(r"(?<!\w)@(?=[A-Za-z0-9_]{2})")
_style_of = attrgetter("bold", "italic", "spoiler", "mention", "until", "at", "place")
"""The rest needs no markup: Telegram finds commands itself, and has no small print."""


def html(text: Text) -> str:
    spans = (span for span in _without_usernames(text) if span.text)
    return "".join(
        f"<blockquote expandable>{_inline(part)}</blockquote>" if folded else _inline(part)
        for folded, part in groupby(spans, key=lambda span: span.folded)
    )


def keyboard(rows: Sequence[Sequence[Button]]) -> InlineKeyboardMarkup | None:
    if not rows:
        return None
    return InlineKeyboardMarkup([[_key(button) for button in row] for row in rows])


def _without_usernames(text: Text) -> Iterator[Span]:
    """Keep a player named "@someone" from notifying that someone, and leave "/call@bot" alone.

    Telegram finds usernames in the finished text and has no escape for them. The look-alike sign
    is as long as the real one, so a text that fitted its limit still does.
    """
    rest = _USERNAME_SIGN.sub("\N{FULLWIDTH COMMERCIAL AT}", str(text))
    for span in text.spans:
        yield span if rest.startswith(span.text) else replace(span, text=rest[: len(span.text)])
        rest = rest[len(span.text) :]


def _inline(spans: Iterable[Span]) -> str:
    # A message keeps only 100 entities, so neighbours in one style share theirs.
    runs = ([*run] for _, run in groupby(spans, key=_style_of))
    return "".join(_styled("".join(span.text for span in run), run[0]) for run in runs)


def _styled(words: str, style: Span) -> str:
    markup = escape(words, quote=False)
    if style.mention and style.mention.platform == NAME:
        markup = f'<a href="tg://user?id={escape(style.mention.chat)}">{markup}</a>'
    elif link := _link_to(style.place):
        markup = f'<a href="{escape(link)}">{markup}</a>'
    elif style.until is not None:
        markup = f'<tg-time unix="{int(style.until)}" format="{_COUNTDOWN}">{markup}</tg-time>'
    elif style.at is not None:
        markup = f'<tg-time unix="{int(style.at)}" format="{_DAY_AND_HOUR}">{markup}</tg-time>'
    for tag, wanted in (("b", style.bold), ("i", style.italic), ("tg-spoiler", style.spoiler)):
        if wanted:
            markup = f"<{tag}>{markup}</{tag}>"
    return markup


def _link_to(place: Address | None) -> str | None:
    """Only a topic has a link that needs neither an invitation nor a message."""
    if place and place.platform == NAME and place.channel and place.chat.startswith(_SUPERGROUP):
        return f"https://t.me/c/{place.chat.removeprefix(_SUPERGROUP)}/{place.channel}"
    return None


def _key(button: Button) -> InlineKeyboardButton:
    if button.inert:
        return InlineKeyboardButton(button.label, callback_data=INERT)
    colour = _COLOURS.get(button.style)
    if button.url:
        return InlineKeyboardButton(button.label, url=button.url, style=colour)
    return InlineKeyboardButton(button.label, callback_data=button.data, style=colour)
