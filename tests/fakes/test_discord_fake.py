"""The fake Discord refuses what the real one would, and takes what it would take."""

import itertools
import json
from types import SimpleNamespace

import aiohttp
import pytest
from discord.http import Route

from tests.e2e.discord_stage import DiscordStage
from tests.fakes.discord_server import TOKEN


@pytest.fixture
async def api():
    time, nonces = SimpleNamespace(seconds=1_800_000_000), map(str, itertools.count())
    async with (
        DiscordStage(SimpleNamespace(now=lambda: time.seconds), limited=True) as stage,
        aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as http,
    ):

        async def call(method, path, **body):
            async with http.request(method, Route.BASE + path, **body) as answer:
                await answer.read()
                return answer

        async def post(group):
            body = {"content": "Hello", "nonce": next(nonces)}
            return await call("POST", f"/channels/{group.channel.id}/messages", json=body)

        yield SimpleNamespace(stage=stage, time=time, call=call, post=post)


async def tap_on_a_message(api):
    """Return the group, and the path by which to answer a tap on its one message."""
    group = await api.stage.group("Friday")
    ala = await api.stage.person("Ala", group)
    message = await (await api.post(group)).json()
    tap = api.stage.backend.new_interaction(3, group.channel.id, ala.id, group.channel.guild_id)
    tap.source_message_id = int(message["id"])
    return group, f"/interactions/{tap.id}/{tap.token}/callback"


async def test_a_channel_takes_five_writes_in_five_seconds(api):
    busy, other = await api.stage.group("Busy"), await api.stage.group("Other")
    answers = [await api.post(busy) for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert (await answers[-1].json())["retry_after"] == 5
    assert len(busy.messages) == 5
    assert (await api.post(other)).status == 200
    api.time.seconds += 5
    assert (await api.post(busy)).status == 200


async def test_a_bot_has_fifty_requests_a_second_besides_its_answers_to_taps(api):
    _, callback = await tap_on_a_message(api)
    answers = [await api.call("GET", "/users/@me") for _ in range(50)]
    assert [answer.status for answer in answers] == [200] * 49 + [429]
    assert (await answers[-1].json())["global"]
    assert (await api.call("POST", callback, json={"type": 6})).status == 200
    api.time.seconds += 1
    assert (await api.call("GET", "/users/@me")).status == 200
    assert api.stage.server.limits.refused == {"global": 1}


async def test_a_tap_can_be_answered_with_an_edit_that_has_a_picture(api):
    group, callback = await tap_on_a_message(api)
    edit = {"content": "Ala calls", "attachments": [{"id": 0, "filename": "table.png"}]}
    form = aiohttp.FormData({"payload_json": json.dumps({"type": 7, "data": edit})})
    form.add_field("files[0]", b"picture", filename="table.png")
    assert (await api.call("POST", callback, data=form)).status == 200
    [message] = group.messages
    assert (message.text, message.picture) == ("Ala calls", b"picture")
