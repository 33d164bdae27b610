import logging
import re
import subprocess
import sys

import pytest

from bot.logs import Redacting
from tests.house import GROUP, House


@pytest.fixture
async def house(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    async with House(tmp_path / "club.db") as house:
        yield house


def told(caplog):
    assert not re.search("Alicja|Bogdan|Cyprian|Secret|[♠♥♦♣]", caplog.text, re.IGNORECASE)
    lines = (record.message for record in caplog.records if record.name == "bot.journal")
    return [re.sub(r"(?i)(table|tournament|club|player|chat) \d+", r"\1 N", each) for each in lines]


def friends(house):
    return house.guest("Alicja", admin=True), house.guest("Bogdan"), house.guest("Cyprian")


async def test_a_cash_night_is_logged_in_ids(house, caplog):
    ala, bob, cy = friends(house)
    await house.deal(ala, bob, cy, first=["/settings clock 90", "/cut secret words"])
    for text in ("/grant Bogdan 50", "/pause", "/resume", "/kick Cyprian", "/close"):
        await house.say(ala, text)
    await house.say(bob, "/grant Bogdan 999")
    await house.wait(900)
    await house.link(ala, house.guest("Bogdan", GROUP, admin=True))
    assert told(caplog) == [
        "Table N opened in club N by player N",
        "Table N changed: clock",
        "Club N changed: clock",
        "Player N acted as host of club N: give, player N, amount 50",
        "Table N paused",
        "Table N resumed",
        "Table N kicked player N",
        "Table N is to close",
        "Table N closed, hands dealt: 1",
        "Chat N moved from club N to club N",
    ]


async def test_a_tournament_is_logged_in_ids(house, caplog):
    ala, bob, cy = friends(house)
    await house.start_tournament(ala, bob, cy, plan="name Secret Cup")
    for text in ("/pause", "/resume", "/tournament extend 10m", "/tournament clock 30"):
        await house.say(ala, text)
    for text in ("/tournament remove Cyprian", "/tournament abort"):
        question = await house.ask(ala, text)
        await house.press(ala, question.buttons[0][0].data)
    assert told(caplog) == [
        "Tournament N opened in club N by player N",
        "Tournament N started, entrants: 3",
        "Table N opened in club N for tournament N",
        "Tournament N paused",
        "Tournament N resumed",
        "Player N acted as host of club N: extend, amount 600",
        "Player N acted as host of club N: clock, amount 30",
        "Player N acted as host of club N: remove, player N",
        "Player N acted as host of club N: abort",
        "Table N closed, hands dealt: 1",
        "Tournament N closed, entrants: 3",
    ]


def test_a_traceback_keeps_its_causes_but_not_the_values_that_they_quote():
    typed, token = "my secret words", "1:abc"
    try:
        try:
            int(typed)
        except ValueError as error:
            raise ConnectionError(f"no route to /bot{token}") from error
    except ConnectionError:
        record = logging.makeLogRecord({"msg": "Failed", "exc_info": sys.exc_info()})
    text = Redacting([token]).format(record)
    assert "int(typed)" in text
    assert "\nValueError\n" in text
    assert text.endswith("ConnectionError: no route to /bot[token]")
    assert typed not in text


def test_discord_says_nothing_of_voice_but_its_other_warnings_are_heard():
    program = """
import logging, discord, bot.logs
bot.logs.set_up_logging("DEBUG", [])
discord.Client(intents=discord.Intents.default())
logging.getLogger("discord.client").warning("Heard")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert [line.split()[-1] for line in done.stderr.splitlines()] == [b"Heard"]
