"""A short batch of what `make soak` runs, and proof that each of its checks can fail."""

import itertools
import logging
from unittest.mock import AsyncMock

import pytest

from bot.logs import Redacting
from core.poker.streets import Deal
from core.room import clocks, play
from core.room.records import Transfer
from core.room.room import Receipt
from core.store import database
from tests.soak.kills import kill
from tests.soak.night import simulate


@pytest.mark.parametrize("seed", range(2))
def test_a_night_of_faults_breaks_no_promise(seed, tmp_path):
    met, failures = simulate(seed, tmp_path / "night.db", clubs=5, minutes=20)
    assert failures == []
    assert min(met[what] for what in ("hands", "restarts", "timeouts", "repeated updates")) > 0


def test_a_seed_plays_the_same_night_again(tmp_path):
    assert simulate(3, tmp_path / "a.db", 2, 5) == simulate(3, tmp_path / "b.db", 2, 5)


async def test_sigkill_loses_nothing(tmp_path):
    met, failures = await kill(2, 1, tmp_path)
    assert failures == []
    assert met["grants"]


def mint_chips(patch):
    settle = play._settle

    def generous(room, table):
        table = settle(room, table)
        return table.with_seat(table.seats[0], stack=table.seats[0].stack + 1)

    patch.setattr(play, "_settle", generous)


def forget_receipts(patch):
    patch.setattr("core.dealer.Receipt", lambda request, at: Receipt("", at))


def skip_some_commits(patch):
    commit, count = database.commit, itertools.count(1)

    async def careless(db, journal):
        if not any(isinstance(entry, Transfer) for entry in journal) or next(count) % 5:
            await commit(db, journal)

    patch.setattr(database, "commit", careless)


def turn_a_hole_card_up(patch):
    patch.setattr(Deal, "upcards", lambda deal, position: deal.held[position][1:6])


def log_the_token(patch):
    patch.setattr(Redacting, "format", logging.Formatter.format)


def keep_clocks_running(patch):
    patch.setattr(clocks, "_stop", lambda room, tables: None)


def wait_for_blocked_dms(patch):
    would_start = clocks._would_start

    def only_if_reachable(room, table, deal, place, turn):
        blocked = any(each.closed for seat in table.seats for each in room.places.find(seat.player))
        return not blocked and would_start(room, table, deal, place, turn)

    patch.setattr(clocks, "_would_start", only_if_reachable)


def never_edit(patch):
    patch.setattr("bot.delivery.outlet.Outlet.edit", AsyncMock())


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (mint_chips, "ledger"),
        (forget_receipts, "exactly once"),
        (skip_some_commits, "ledger"),
        (turn_a_hole_card_up, "secrecy"),
        (log_the_token, "secrecy"),
        (keep_clocks_running, "timed out"),
        (wait_for_blocked_dms, "moves on"),
        (never_edit, "screens"),
    ],
)
def test_a_planted_bug_is_caught(plant, promise, monkeypatch, tmp_path):
    plant(monkeypatch)
    nights = (simulate(seed, tmp_path / f"{seed}.db", clubs=2, minutes=12) for seed in range(30))
    assert any(each.startswith(promise) for _, failures in nights for each in failures)
