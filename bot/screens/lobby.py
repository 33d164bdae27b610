"""A table that is waiting for players, and one that has closed."""

from bot.locales import Words
from bot.names import name_of
from bot.screen import Button, Screen, Style
from bot.screens.audience import Audience
from bot.screens.buttons import Row, command_button
from bot.screens.phrases import DOT, duration_text, stakes_text
from bot.text import Text, joined, lines, paragraphs
from core.room.news import TableClosed
from core.room.views import Sitter, TableView


def lobby_screen(table: TableView, audience: Audience) -> Screen:
    words, options, stakes = audience.words, table.options, table.options.stakes
    ready = sum(not sitter.sitting_out and sitter.chips > 0 for sitter in table.sitters)
    text = paragraphs(
        lines(
            words("lobby-title", stakes=stakes_text(words, stakes)).bold(),
            words("lobby-terms", ante=stakes.ante, bring_in=stakes.bring_in, buy_in=options.buy_in),
        ),
        lines(*(_sitter(words, sitter) for sitter in table.sitters)),
        words("lobby-ready") if ready >= 2 else words("lobby-waiting", missing=2 - ready),
    )
    rows: list[Row] = [
        (
            command_button(words, "join", table.id, Style.SUCCESS),
            command_button(words, "leave", table.id),
            command_button(words, "deal", table.id, Style.PRIMARY),
        )
    ]
    if link := audience.private_chat_link:
        rows.append((Button(words.plain("button-open-dm"), url=link),))
    return Screen(text, tuple(rows))


def _sitter(words: Words, sitter: Sitter) -> Text:
    away = words("status-sitting-out") if sitter.sitting_out else None
    return joined(DOT, (Text.of(name_of(words, sitter.member)), words.number(sitter.chips), away))


def closed_screen(news: TableClosed, words: Words) -> Screen:
    if news.idle_seconds is None:
        return Screen(words("closed"))
    return Screen(words("closed-idle", duration=duration_text(words, news.idle_seconds)))
