"""Six players who tap as soon as they see their turn, for a simulated hour in a Telegram group."""

import asyncio
from random import Random

from tests.benchmarks.figures import report
from tests.e2e.conftest import night_on
from tests.e2e.night import hand_in, to_act
from tests.e2e.telegram_stage import TelegramStage
from tests.fakes.telegram.flood import GROUP


def run(folder):
    asyncio.run(_play(folder))


async def _play(folder):
    async with night_on(TelegramStage, folder) as night:
        group, *people = await night.table(*"ABCDEF", chips=[2_000] * 6)
        rng, tapped, before, end = Random(1), set(), group.writes, night.clock.now() + 3600
        while night.clock.now() < end:
            message = hand_in(group)
            if (actor := to_act(message, people)) and message.data[message.labels[0]] not in tapped:
                tapped.add(message.data[message.labels[0]])
                [label] = rng.choices(message.buttons[0], (7, 2, 1))
                await actor.tap(message.labels[0] if label == "·" else label, message)
            await night.wait(1)
        [table] = night.app.dealer.room.tables
        writes, floods = (group.writes - before) / len(tapped), len(night.stage.fake.floods)
    ceiling = GROUP.writes * 3600 / GROUP.seconds / (len(tapped) / table.hands)
    figure = (
        f"{writes:.2f} writes an action, {floods} 429s; "
        f"{table.hands} hands an hour, of {ceiling:.0f} at one write an action"
    )
    report("Telegram group", figure, "1.2, none", writes <= 1.2 and not floods)
