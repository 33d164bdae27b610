from dataclasses import replace

import pytest

from bot.commands.reply import Reply, Tone
from bot.delivery.replies import WayBack
from bot.locales import Words
from bot.platform import Answer, Whisper
from bot.screen import ALERT_LIMIT, Button, Document, Screen
from bot.text import Text
from tests.house import GROUP

HELLO = Screen(Text.of("hello"))


@pytest.fixture
def deliver(house, ala):
    async def deliver(screen, whisper, tone=Tone.PRIVATE, request=None, **more):
        request = house.request(ala, whisper=whisper, **request or {})
        way = WayBack(house.app.courier, request, house.player(ala), Words("en"), Words("en"))
        answer = await way.deliver(Reply(lambda _: screen, tone, **more))
        await house.wait()
        return answer

    return deliver


@pytest.fixture
def cards(house, ala):
    return Screen(Text.of("As Kd"), owner=house.player(ala))


@pytest.mark.parametrize("whisper", Whisper)
async def test_nobody_is_answered_with_the_screen_of_another(house, deliver, cards, whisper):
    with pytest.raises(PermissionError):
        await deliver(replace(cards, owner=cards.owner + 1), whisper)
    await house.wait()
    assert house.writes == []


@pytest.mark.parametrize("whisper", [Whisper.FULL, Whisper.ALERT])
async def test_a_reply_that_fits_is_given_on_the_spot(house, deliver, cards, whisper):
    longest = replace(cards, text=Text.of("x" * ALERT_LIMIT))
    assert await deliver(longest, whisper) == Answer(longest)
    assert await deliver(HELLO, whisper, Tone.RECEIPT) == Answer(HELLO, receipt=True)
    assert house.writes == []


@pytest.mark.parametrize(
    "more",
    [
        {"text": Text.of("x" * (ALERT_LIMIT + 1))},
        {"buttons": ((Button("Fold", "fold"),),)},
        {"document": Document("hands", b"")},
    ],
)
async def test_what_an_alert_cannot_hold_goes_by_dm(house, ala, deliver, cards, more):
    assert await deliver(screen := replace(cards, **more), Whisper.ALERT) is None
    assert list(house.posts[ala.dm].values()) == [screen]
    assert house.texts(GROUP) == []


async def test_with_closed_dms_the_chat_hears_only_what_is_no_secret(house, ala, deliver, cards):
    house.closed.add(ala.dm)
    house.app.courier.platform(GROUP).private_chat_link = "https://example.org/bot"
    await deliver(cards, Whisper.NONE)
    await deliver(HELLO, Whisper.NONE)
    invitation, aside = house.posts[GROUP].values()
    assert "As Kd" not in str(invitation.text)
    assert invitation.buttons[0][0].url == "https://example.org/bot"
    assert str(aside.text).endswith("hello")
