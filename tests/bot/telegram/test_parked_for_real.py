"""Parking with the real desk and database behind it."""

from tests.e2e.conftest import night_on
from tests.e2e.telegram_stage import TelegramStage


async def test_a_grant_cut_short_by_a_restart_is_paid_once(tmp_path):
    async with night_on(TelegramStage, tmp_path) as night:
        fake = night.stage.fake
        group, ala, bob = await night.table("Ala", "Bob", deal=False, admin=True)
        looked_up = fake.stall("getChatMember")
        await ala.say("/grant Bob 1111", group)
        assert night.app.desk.parked("telegram")

        await night.restart()
        assert night.app.desk.parked("telegram")
        looked_up.set()
        await ala.say("/balance", group)
        await night.wait(10)
        assert "2,711" in await night.type(bob, "/balance", group)
        assert not night.app.desk.parked("telegram")
