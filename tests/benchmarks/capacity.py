"""How many six-handed tables one token serves: in real time, against fakes that enforce the limits.

One case, beside its baselines: `python -m tests.benchmarks.capacity discord 60 [seconds]`.
Times run from a tap at the fake to a write at the fake, so each includes one round trip.
"""

import asyncio
import json
import math
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp

from tests.benchmarks import capacity_players as players
from tests.benchmarks.figures import report

SECONDS, PACE, QUICK_PACE = 45, 3, 0.4
SLOTS = {"discord": 1.0, "telegram": 3.2}
PROMISED = {"discord": 60, "telegram": 30}
OVERLOAD = 45
WARM_UP, DRAIN = 30, 15
"""The longest waits: for every player's first cards, and for the last taps to show."""


@dataclass
class Waits:
    """Seconds. What never happened counts for as long as it was waited for."""

    samples: list
    missing: int

    @classmethod
    def of(cls, spans, now):
        spans = list(spans)
        samples = sorted((end or now) - start for start, end in spans)
        return cls(samples, sum(end is None for _, end in spans))

    def at(self, percent):
        count = len(self.samples)
        return self.samples[min(count * percent // 100, count - 1)] if count else math.nan

    def told(self, *percents):
        if not self.samples:
            return "no samples"
        names = {50: "median", 100: "worst"}
        each = (f"{names.get(p, f'p{p}')} {self.at(p) * 1e3:,.0f}" for p in percents)
        never = f", {self.missing} never" if self.missing else ""
        return f"{', '.join(each)} ms (of {len(self.samples)}{never})"


@dataclass
class Evening:
    tables: int
    round_trip: float
    actions: float
    """A second, as are the DMs."""
    dm_edits: float
    dm_posts: float
    refused: int
    refused_before: int
    cpu: float
    own_cpu: float
    acknowledged: Waits
    updated: Waits
    panel_updated: Waits
    table_updated: Waits
    elsewhere: Waits
    """From a tap on a panel to the public table."""
    public: Waits
    cards: Waits


def run(folder):
    case(folder, "discord", [PROMISED["discord"]])
    case(folder, "telegram", [PROMISED["telegram"], OVERLOAD])


def case(folder, platform, counts, seconds=SECONDS):
    def evening(count, pace=PACE):
        with TemporaryDirectory(dir=folder) as own:
            return asyncio.run(measure(Path(own, "capacity.db"), platform, count, pace, seconds))

    if platform == "discord":
        report_update("one table, quick taps", evening(1, QUICK_PACE))
    lone = lighter = evening(1)
    for count in counts:
        busy = evening(count)
        if platform == "discord":
            report_update(f"{count} tables", busy)
            report_acknowledgement(busy, lone)
        report_load(platform, busy, lone)
        if count > PROMISED[platform]:
            report_overload(platform, busy, lighter)
        lighter = busy


def report_update(what, evening):
    figure = (
        f"{evening.updated.told(50, 95)}; on a panel {evening.panel_updated.told(95)}, "
        f"on the table {evening.table_updated.told(95)}; a panel's tap shows on the table in "
        f"{evening.elsewhere.told(50, 95)}; bare round trip {evening.round_trip * 1e3:.0f} ms"
    )
    met = evening.updated.at(95) < 0.3
    report(f"Discord, tap to the message tapped, {what}", figure, "p95 300 ms", met)


def report_acknowledgement(busy, lone):
    waits = busy.acknowledged
    figure = f"{waits.told(50, 99, 100)}; one table {lone.acknowledged.told(50, 99, 100)}"
    met = waits.at(99) < 0.5 and waits.at(100) <= 3 and not waits.missing
    report(f"Discord, acknowledgement, {busy.tables} tables", figure, "p99 500 ms, worst 3 s", met)


def report_load(platform, busy, lone):
    def told(evening):
        return (
            f"public table behind by {evening.public.told(50, 99, 100)}, "
            f"{evening.actions:.2f} actions a second, "
            f"{evening.refused} 429s ({evening.refused_before} while warming up), "
            f"hole cards by DM {evening.cards.told(50, 100)}, "
            f"bot {evening.cpu:.0%} of a core, fake and players {evening.own_cpu:.0%}"
        )

    allowed = lone.public.at(100) + SLOTS[platform]
    report(
        f"{platform.title()}, {busy.tables} tables",
        f"{told(busy)}; one table: {told(lone)}",
        f"worst {allowed * 1e3:,.0f} ms, a slot above one table's",
        busy.public.at(100) <= allowed and not busy.public.missing,
    )


def report_overload(platform, busy, lighter):
    def told(evening):
        return (
            f"{evening.dm_edits:.1f} DM edits a second ({evening.dm_edits / evening.tables:.2f} a "
            f"table) and {evening.dm_posts:.1f} new DMs, public table {evening.public.told(50, 99)}"
        )

    gave_way = busy.dm_edits / busy.tables < lighter.dm_edits / lighter.tables
    report(
        f"{platform.title()}, what gives way at {busy.tables} tables",
        f"{told(busy)}; at {lighter.tables}: {told(lighter)}",
        "fewer DM edits a table, and the public p99 within a slot of the lighter load's",
        gave_way and busy.public.at(99) <= lighter.public.at(99) + SLOTS[platform],
    )


async def measure(database, platform, count, pace, seconds):
    async with getattr(players, platform)(count) as fake:
        tables, round_trip = fake.tables, await _round_trip(fake.ping)
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
        bot = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "tests.benchmarks.capacity_bot", limit=2**24, **pipes
        )
        chats = [(*t.address, list(zip(t.users, players.NAMES, strict=True))) for t in tables]
        orders = {"platform": platform, "url": fake.url, "token": fake.token, "chats": chats}
        bot.stdin.write(json.dumps({"database": str(database), **orders}).encode() + b"\n")

        async def reading():
            bot.stdin.write(b"\n")
            theirs = json.loads(await bot.stdout.readline())
            ours = {"at": time.time(), "own_cpu": time.process_time(), "refused": fake.refused()}
            return theirs | ours

        def is_warm(table):
            dealt = {seat for _, seat in table.cards_at}
            panels = platform != "discord" or len(table.panels) == len(table.users)
            return table.taps and panels and len(dealt) == len(table.users)

        try:
            await reading()
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(t.play(pace, Random(n))) for n, t in enumerate(tables)]
                if platform == "discord":
                    tasks += [group.create_task(table.open_panels()) for table in tables]
                await _until(lambda: all(map(is_warm, tables)), WARM_UP)
                first = await reading()
                await asyncio.sleep(seconds)
                last = await reading()
                taps = [tap for table in tables for tap in table.taps if tap.at >= first["at"]]
                deals = [deal for deal in last["deals"] if deal[2] >= first["at"]]

                def cards():
                    return [
                        (at, tables[number].cards_at.get((hand, seat)))
                        for number, hand, at in deals
                        for seat in range(len(players.NAMES))
                    ]

                # Play goes on meanwhile, so that the last taps meet the same load as the others.
                await _until(
                    lambda: (
                        all(t.public and t.updated for t in taps) and all(c for _, c in cards())
                    ),
                    DRAIN,
                )
                for task in tasks:
                    task.cancel()
            return _evening(tables, round_trip, first, last, taps, cards())
        finally:
            bot.stdin.close()
            assert await bot.wait() == 0


def _evening(tables, round_trip, first, last, taps, cards):
    now, seconds = time.time(), last["at"] - first["at"]
    writes = (write for table in tables for write in table.private_writes)
    edits = [edited for at, edited in writes if first["at"] <= at < last["at"]]
    on_panels, on_tables = ([tap for tap in taps if tap.on_panel is on] for on in (True, False))

    def waits(taps, moment):
        return Waits.of(((tap.at, getattr(tap, moment)) for tap in taps), now)

    return Evening(
        tables=len(tables),
        round_trip=round_trip,
        actions=len(taps) / seconds,
        dm_edits=edits.count(True) / seconds,
        dm_posts=edits.count(False) / seconds,
        refused=last["refused"] - first["refused"],
        refused_before=first["refused"],
        cpu=(last["cpu"] - first["cpu"]) / seconds,
        own_cpu=(last["own_cpu"] - first["own_cpu"]) / seconds,
        acknowledged=waits(taps, "acknowledged"),
        updated=waits(taps, "updated"),
        panel_updated=waits(on_panels, "updated"),
        table_updated=waits(on_tables, "updated"),
        elsewhere=waits(on_panels, "public"),
        public=waits(taps, "public"),
        cards=Waits.of(cards, now),
    )


async def _round_trip(url):
    times = []
    async with aiohttp.ClientSession() as http:
        for _ in range(7):
            began = time.perf_counter()
            async with http.get(url) as answer:
                await answer.read()
            times.append(time.perf_counter() - began)
    return median(times)


async def _until(condition, seconds):
    for _ in range(seconds * 4):
        if condition():
            return
        await asyncio.sleep(0.25)


if __name__ == "__main__":
    name, number, *length = sys.argv[1:]
    with TemporaryDirectory(dir=".", prefix=".bench") as scratch:
        case(Path(scratch).absolute(), name, [int(number)], *map(float, length))
