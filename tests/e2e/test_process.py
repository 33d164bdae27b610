"""The real process, on the real clock."""

import asyncio
import re
from contextlib import asynccontextmanager

from core.clock import SystemClock
from tests.e2e.night import hand_in, to_act
from tests.e2e.telegram_stage import TelegramStage
from tests.process import DOORCARD, doorcard, environment

CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")


@asynccontextmanager
async def running(stage, folder):
    stage.expect_new_bot()
    settings = {"TELEGRAM_TOKEN": stage.token, "TELEGRAM_API_URL": stage.url, "LOG_LEVEL": "DEBUG"}
    with (folder / "log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            DOORCARD, cwd=folder, env=environment(**settings), stdout=log, stderr=log
        )
    try:
        await stage.connected()
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def test_a_hand_survives_kill_9(tmp_path):
    async with TelegramStage(SystemClock()) as stage:
        group = await stage.group("Friday")
        people = ala, bob = [await stage.person(name, group) for name in ("Ala", "Bob")]

        def shows(text):
            return stage.fake.until(lambda: any(text in m.text for m in group.messages))

        async def cards():
            return [CARD.findall((await p.tap("Cards", hand_in(group))).text) for p in people]

        async with running(stage, tmp_path) as process:
            for person, text in ((ala, "/stud"), (ala, "/join"), (bob, "/join"), (bob, "/deal")):
                await person.say(text, group)
            await shows("to bring in")
            first = to_act(hand_in(group), people)
            await first.tap("Complete to 10", hand_in(group))
            await shows("10 to call")
            old, dealt = hand_in(group), await cards()
            assert (await asyncio.to_thread(doorcard, tmp_path, "audit")).returncode == 0
            process.kill()

        async with running(stage, tmp_path) as process:
            assert await cards() == dealt
            await to_act(old, people).tap("Fold", old)
            await shows(f"{first.name} wins 4")
            assert hand_in(group).id == old.id
            process.terminate()
            assert await process.wait() == 0

    assert "Hands: 1" in doorcard(tmp_path, "audit").stdout
    log = (tmp_path / "log").read_text("utf-8")
    assert "https://t.me/" in log
    assert stage.token.partition(":")[2] not in log
    assert not CARD.search(log)
    assert "Traceback" not in log
