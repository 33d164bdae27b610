"""A slow request holds up only its sender, and a crash loses none."""

import asyncio
from dataclasses import replace

import pytest

from bot.screen import Button, Screen
from bot.telegram import backlog, parking
from bot.telegram.backlog import BRIEFLY, SENDER_LIMIT
from bot.text import Text

SLOW = "/close@doorcard_test_bot"
NEXT = "/stud@doorcard_test_bot"
FOR_EVER = 3600


@pytest.fixture
def start(stage, host):
    async def start(patience):
        adapter = await host.start(patience=patience)
        await stage.connected()
        return adapter

    return start


@pytest.fixture(autouse=True)
def committed(desk):
    """Set it to let the slow command finish."""
    desk.holds[SLOW] = asyncio.Event()
    return desk.holds[SLOW]


@pytest.fixture
def bob(fake):
    return fake.user("Bob")


@pytest.mark.parametrize("patience", [BRIEFLY, FOR_EVER])
async def test_only_its_sender_waits_for_a_request(
    start, fake, desk, ala, bob, chat, committed, patience
):
    await start(patience)
    fake.say(ala, chat, SLOW)
    await fake.until(lambda: desk.requests)
    fake.say(ala, fake.dm(ala), "second")
    fake.say(bob, chat, NEXT)
    fake.migrate(fake.group("Small", basic=True), ala, joins_at=0)
    await fake.until(lambda: len(desk.events) == 3 and NEXT in desk.texts)
    assert desk.texts == [SLOW, NEXT]
    committed.set()
    await fake.until(lambda: "second" in desk.texts and not fake.updates.pending and not desk.disk)
    assert desk.texts == [SLOW, NEXT, "second"]


async def test_with_no_patience_no_offset_is_repeated(start, fake, desk, ala, bob, chat):
    await start(BRIEFLY)
    await fake.confirmed(fake.say(ala, chat, SLOW))
    await fake.confirmed(fake.say(bob, chat, NEXT))
    offsets = [call["offset"] for call in fake.calls_to("getUpdates") if "offset" in call]
    assert len(set(offsets)) == len(offsets) == 2


async def test_a_slow_request_cannot_fill_the_window(start, fake, desk, ala, bob, chat):
    await start(FOR_EVER)
    fake.privacy_mode = False
    fake.say(ala, chat, SLOW)
    for _ in range(250):
        fake.say(bob, chat, "nice hand")
    await fake.confirmed(fake.say(bob, chat, NEXT))
    assert desk.texts == [SLOW, NEXT]
    assert len(desk.disk) == 1


async def test_parked_requests_outlive_a_crash_but_what_they_quote_does_not(
    start, host, fake, desk, ala, bob, chat, here, committed
):
    telegram = await start(BRIEFLY)
    cards = Screen(Text.of("Aces"), ((Button("Call", "call"),),))
    post = chat.posts[int(await telegram.send(here, cards, None, ""))]
    quoted = {"reply_to_message": fake.message(bob, chat, "Gossip"), "topic": fake.topic(chat)}
    fake.say(ala, chat, SLOW, quote={"text": "Gossip", "position": 0}, **quoted)
    await fake.confirmed(fake.tap(ala, post, "call").update)
    await host.stop()
    assert not any(word in str(desk.disk) for word in ("Aces", "Gossip"))

    committed.set()
    await start(BRIEFLY)
    await fake.until(lambda: not desk.disk)
    first, again, tap = (replace(request, is_admin=None) for request in desk.requests)
    assert again == first
    assert (tap.button, tap.message, tap.address) == ("call", str(post.id), here)


async def test_a_slow_remark_is_handled_in_its_turn_but_never_parked(
    start, fake, desk, ala, chat, here, committed
):
    telegram = await start(BRIEFLY)
    post = chat.posts[int(await telegram.send(here, Screen(Text.of("Pot")), None, ""))]
    fake.say(ala, chat, SLOW)
    await fake.confirmed(fake.say(ala, chat, "Gossip", reply_to_message=post.json()))
    assert (desk.texts, len(desk.disk)) == ([SLOW], 1)
    committed.set()
    await fake.until(lambda: desk.texts == [SLOW, "Gossip"])
    assert "Gossip" not in str(desk.parkings)


async def test_a_parked_tap_lasts_no_longer_than_telegram_would_keep_it(
    start, host, fake, desk, ala, chat, here, committed, monkeypatch
):
    telegram = await start(BRIEFLY)
    post = chat.posts[int(await telegram.send(here, Screen(Text.of("Pot")), None, ""))]
    fake.say(ala, chat, SLOW)
    await fake.confirmed(fake.tap(ala, post, "call").update)
    await host.stop()
    monkeypatch.setattr(parking, "TAP_LIFETIME", 0)
    committed.set()
    await start(BRIEFLY)
    await fake.until(lambda: not desk.disk)
    assert desk.texts == [SLOW, SLOW]


async def test_what_cannot_be_parked_is_not_confirmed(
    start, fake, desk, ala, bob, chat, monkeypatch
):
    monkeypatch.setattr(backlog, "PATIENCE", BRIEFLY)
    desk.disk_is_full = True
    await start(BRIEFLY)
    slow = fake.say(ala, chat, SLOW)
    await fake.until(lambda: len(desk.parkings) > 1)
    fake.say(bob, chat, NEXT)
    await fake.until(lambda: NEXT in desk.texts)
    assert slow in fake.updates.pending


async def test_one_senders_backlog_is_bounded(start, fake, desk, ala, chat, committed):
    await start(BRIEFLY)
    fake.say(ala, chat, SLOW)
    for number in range(SENDER_LIMIT + 20):
        last = fake.say(ala, fake.dm(ala), str(number))
    await fake.confirmed(last)
    committed.set()
    await fake.until(lambda: not desk.disk)
    assert desk.texts == [SLOW, *map(str, range(SENDER_LIMIT - 1))]


async def test_a_damaged_parked_update_is_dropped(start, desk):
    desk.disk.update({"1": "[0, {", "2": '[0, {"message": 7}]'})
    await start(BRIEFLY)
    assert (desk.disk, desk.requests) == ({}, [])
