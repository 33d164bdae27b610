"""Planned games as Discord's Scheduled Events."""

from dataclasses import replace
from datetime import datetime

import pytest

from bot.delivery.calendar import REST_SECONDS
from core.room.state.night import Night
from core.room.state.options import Options

HOUR = 3600
EVENTS = "/guilds/*/scheduled-events*"


class Club:
    """A server with a tournament in two hours."""

    def __init__(self, night, group, host):
        self.night, self.group, self.host = night, group, host
        self.server = night.stage.server

    @property
    def tournament(self):
        (tournament,) = self.night.app.dealer.room.tournaments
        return tournament

    @property
    def listed(self):
        return [
            (event.name, datetime.fromisoformat(event.scheduled_start_time).timestamp())
            for event in self.group.events
        ]

    @property
    def writes(self):
        return len(self.server.requests(f"[PD]* {EVENTS}"))

    async def change(self, transition):
        await self.night.app.dealer.submit(transition)
        await self.night.wait()

    async def set(self, **fields):
        club = self.tournament.club
        await self.change(lambda room: room.clubs.put(replace(room.clubs[club], **fields)))

    async def plan(self, **fields):
        changed = replace(self.tournament, plan=replace(self.tournament.plan, **fields))
        await self.change(lambda room: room.tournaments.put(changed))


@pytest.fixture
async def club(discord):
    group = await discord.stage.group("Friday")
    club = Club(discord, group, await discord.stage.person("Ala", group, admin=True))
    await discord.type(club.host, "/tournament", group)
    club.start = int(discord.clock.now()) + 2 * HOUR
    await club.plan(starts_at=club.start)
    return club


@pytest.fixture
async def listed(club):
    await club.group.allow_events()
    assert club.listed == []
    await club.set(events=True)
    assert club.listed == [("Poker tournament: Stud", club.start)]
    return club


async def test_one_event_follows_its_game_through_restarts(listed):
    (event,) = listed.group.events
    here = listed.group.address
    assert event.entity_metadata["location"].endswith(f"/channels/{here.chat}/{here.channel}")
    await listed.night.restart()
    await listed.night.press(listed.host, "Register", listed.group)
    assert listed.writes == 1
    await listed.set(language="pl")
    assert listed.listed == [("Turniej pokerowy: Stud", listed.start)]
    await listed.plan(name="Autumn Cup")
    await listed.night.restart()
    await listed.plan(starts_at=listed.start + HOUR)
    assert listed.listed == [("Autumn Cup", listed.start + HOUR)]
    assert [each.id for each in listed.group.events] == [event.id]


async def test_it_goes_when_the_game_starts(listed):
    bob = await listed.night.stage.person("Bob", listed.group)
    for person in (listed.host, bob):
        await listed.night.press(person, "Register", listed.group)
    await listed.night.wait(2 * HOUR)
    assert listed.tournament.running
    assert listed.listed == []


async def test_it_goes_with_its_game_and_leaves_other_peoples_events(listed):
    listed.server.backend.create_scheduled_event(
        listed.group.channel.guild_id,
        name="Film night",
        entity_type=3,
        scheduled_start_time=listed.group.events[0].scheduled_start_time,
        creator_id=listed.host.id,
    )
    question = await listed.host.say("/tournament cancel", listed.group)
    await listed.host.tap("Yes, cancel it", question)
    await listed.night.wait()
    assert listed.listed == [("Film night", listed.start)]


async def test_a_cash_night_at_the_same_hour_has_an_event_of_its_own(listed):
    game = listed.tournament
    night = Night(999, game.club, game.host, game.places[0], Options(game="razz"), listed.start, "")
    await listed.change(lambda room: room.nights.put(night))
    assert [name for name, _ in listed.listed] == ["Poker tournament: Stud", "Poker night: Razz"]
    await listed.change(lambda room: room.nights.remove(night))
    assert listed.listed == [("Poker tournament: Stud", listed.start)]


async def test_a_linked_server_lists_the_game_while_it_is_linked(listed):
    other = await listed.night.stage.group("Other")
    await other.allow_events()
    await listed.night.wait(60)
    alone = next(c for c in listed.night.app.dealer.room.chats if c.title == "Other")
    await listed.change(lambda room: room.chats.put(replace(alone, club=listed.tournament.club)))
    (event,) = other.events
    assert event.entity_metadata["location"].endswith(other.address.channel)
    await listed.change(lambda room: room.chats.put(alone))
    assert (len(other.events), len(listed.group.events)) == (0, 1)


async def test_a_restart_finishes_turning_events_off(listed):
    listed.server.refuse(f"DELETE {EVENTS}", 403)
    await listed.set(events=False)
    assert listed.listed
    await listed.night.restart()
    await listed.night.wait()
    assert listed.listed == []


async def test_without_the_permission_it_asks_once_and_the_game_goes_on(club):
    await club.set(events=True)
    bob = await club.night.stage.person("Bob", club.group)
    await club.night.press(bob, "Register", club.group)
    await club.night.wait(HOUR)
    assert "Bob" in club.group.messages[-1].text
    assert (club.listed, club.writes) == ([], 1)
    await club.group.allow_events()
    await club.night.press(club.host, "Register", club.group)
    assert len(club.listed) == 1


@pytest.mark.parametrize(("failures", "events"), [(1, 1), (2, 0)])
async def test_an_outage_is_tried_only_once_more(club, failures, events):
    await club.group.allow_events()
    club.server.refuse(f"POST {EVENTS}", 503, times=failures)
    await club.set(events=True)
    assert club.listed == []
    await club.night.wait(5 * REST_SECONDS)
    assert len(club.listed) == events
