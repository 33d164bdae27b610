"""The fake's own guards, on which every test that it finds nothing wrong depends."""

import pytest
from telegram import Bot
from telegram.error import BadRequest, RetryAfter

from tests.fakes.clock import FakeClock
from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram.errors import BotBug
from tests.fakes.telegram.markup import parse
from tests.fakes.telegram.schema import specification, validate


@pytest.fixture
async def fake():
    async with FakeTelegram(FakeClock()) as fake:
        yield fake


@pytest.fixture
async def bot(fake):
    async with Bot(fake.token, f"{fake.url}/bot") as bot:
        yield bot


@pytest.mark.filterwarnings("ignore:.*retry_after")
async def test_sends_and_edits_share_twenty_writes_in_a_sliding_minute(fake, bot):
    chat = fake.group("Friday")
    message = await bot.send_message(chat.id, "0")
    await fake.clock.advance(59)
    for number in range(1, 20):
        await message.edit_text(str(number))
    with pytest.raises(RetryAfter):
        await bot.send_message(chat.id, "too soon")
    await fake.clock.advance(1)
    await bot.send_message(chat.id, "in time")
    with pytest.raises(RetryAfter):
        await bot.send_message(chat.id, "too soon again")
    with pytest.raises(AssertionError, match="too fast"):
        fake.assert_well_treated()


async def test_a_malformed_request_is_held_against_the_bot(fake, bot):
    with pytest.raises(BadRequest):
        await bot.send_message(fake.group("Friday").id, "<x>", parse_mode="HTML")
    with pytest.raises(AssertionError, match="Unsupported start tag"):
        fake.assert_well_treated()


async def test_a_username_in_plain_text_notifies(fake, bot):
    ala = fake.user("Ala", username="ala_k")
    chat = fake.group("Friday", ala)
    message = await bot.send_message(chat.id, "hi @Ala_K")
    assert chat.posts[message.id].notified == [ala]


async def test_privacy_mode_keeps_talk_and_other_bots_commands_from_the_bot(fake):
    ala, chat = fake.user("Ala"), fake.group("Friday")
    texts = ["hello", "/stud", "/stud@other_bot", "/stud@doorcard_test_bot"]
    assert [text for text in texts if fake.say(ala, chat, text)] == texts[-1:]


@pytest.mark.parametrize("html", ["a < b", "<b>open", "<b><i>crossed</b></i>", "</b>"])
def test_broken_html_is_refused(html):
    with pytest.raises(BotBug, match="can't parse entities"):
        parse(html, "HTML")


@pytest.mark.skipif(specification() is None, reason="the Bot API's specification is absent")
@pytest.mark.parametrize(
    "parameters",
    [
        {"chat_id": 1},
        {"chat_id": 1, "text": "x", "silent": True},
        {"chat_id": 1, "text": "x", "reply_markup": {"inline_keyboard": [[{"label": "x"}]]}},
    ],
)
def test_requests_are_checked_against_the_specification(parameters):
    with pytest.raises(BotBug):
        validate("sendMessage", parameters)
