"""Before the first hand: setting a tournament up, and entering it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.poker import SealedDeck
from core.room.clubs import bankrolls, directory
from core.room.clubs.directory import Caller
from core.room.state import tournament_refusals
from core.room.state.ids import PlayerId, TournamentId
from core.room.state.plan import Plan
from core.room.state.records import Purse
from core.room.state.room import Room
from core.room.state.table import SEATS
from core.room.state.tournament import REMINDER_SECONDS, Entry, Tournament
from core.room.state.tournament_news import (
    Cancelled,
    Missed,
    NowPractice,
    Registered,
    Rescheduled,
    TooFewCame,
)
from core.room.table_play import audience, computers, tables

TOURNAMENTS_PER_CLUB = 5


def tournament_of(room: Room, tournament_id: TournamentId) -> Tournament:
    tournament = room.tournaments.get(tournament_id)
    if tournament is None:
        raise tournament_refusals.NoTournament
    return tournament


def pool_of(tournament: Tournament) -> Purse:
    return Purse(tournament.club, "pool", tournament.id)


def payee(room: Room, tournament: Tournament, player: PlayerId) -> Purse:
    club = tournament.club
    forgotten = room.members[club, player].forgotten
    return Purse.bank(club) if forgotten else Purse.bankroll(club, player)


def slot_of(tournament: Tournament) -> str:
    return f"{'standings' if tournament.running else 'sign-up'}:{tournament.id}"


def create(room: Room, host: Caller, plan: Plan) -> Tournament:
    assert host.club is not None
    if len(room.tournaments.of_club(host.club)) >= TOURNAMENTS_PER_CLUB:
        raise tournament_refusals.TooManyTournaments(TOURNAMENTS_PER_CLUB)
    options = room.clubs[host.club].options
    blank = Tournament(
        TournamentId(room.new_id()), host.club, host.player, (host.place,), plan, options, room.now
    )
    _planned(room, blank, plan)
    tables.spread(room, host.club)
    return room.tournaments[blank.id]


def change_plan(
    room: Room, tournament_id: TournamentId, change: Callable[[Plan], Plan]
) -> Tournament:
    tournament = tournament_of(room, tournament_id)
    if tournament.running:
        raise tournament_refusals.AlreadyStarted
    plan = change(tournament.plan)
    if tournament.entries and plan.buy_in != tournament.plan.buy_in:
        raise tournament_refusals.BuyInIsFixed
    if plan.starts_at != tournament.plan.starts_at:
        room.announce((entry.account for entry in tournament.entries), Rescheduled())
    players = max(plan.players, len(tournament.entries))
    return _planned(room, tournament, replace(plan, players=players))


def _planned(room: Room, tournament: Tournament, plan: Plan) -> Tournament:
    if plan.weekly and plan.starts_at is None:
        raise tournament_refusals.WeeklyNeedsTime
    imminent = plan.starts_at is not None and plan.starts_at - REMINDER_SECONDS < room.now
    return room.tournaments.put(replace(tournament, plan=plan, reminded=imminent))


def enter_computer(room: Room, tournament_id: TournamentId, level: str) -> Tournament:
    """The first computer makes it a practice game, so every buy-in goes back."""
    tournament = tournament_of(room, tournament_id)
    if tournament.running:
        raise tournament_refusals.AlreadyStarted
    if len(tournament.entries) >= tournament.plan.players:
        raise tournament_refusals.TournamentFull
    for entry in tournament.entries:
        _refund(room, tournament, entry)
    if tournament.pool:
        room.announce((entry.account for entry in tournament.entries), NowPractice())
    it = computers.summon(room, tournament.club, level, (e.player for e in tournament.entries))
    return _with_entry(room, tournament, Entry(it.player, it.place, it.account, computer=level))


def enter(room: Room, tournament_id: TournamentId, caller: Caller) -> Tournament:
    """Take a buy-in: for a first entry, a late one, or a re-entry."""
    tournament = tournament_of(room, tournament_id)
    plan, earlier = tournament.plan, tournament.entry_of(caller.player)
    if earlier and earlier.exit is None:
        raise tournament_refusals.AlreadyRegistered
    allowed = plan.re_entry if earlier else plan.takes_latecomers
    if tournament.running and not (allowed and tournament.open_late):
        raise tournament_refusals.RegistrationClosed
    if earlier is None and len(tournament.entries) >= plan.players:
        raise tournament_refusals.TournamentFull
    bankroll = bankrolls.worth(room, tournament.club, caller.player).bankroll
    if bankroll < tournament.buy_in:
        raise tournament_refusals.CannotAffordEntry(bankroll, tournament.buy_in)
    source = Purse.bankroll(tournament.club, caller.player)
    room.move(source, pool_of(tournament), tournament.buy_in, "entry")
    home = audience.nearest(room, caller, tournament.places)
    # Writing to them now finds out, in good time, whether that can be done.
    directory.reopen(room, caller.account)
    room.announce([caller.account], Registered(tournament.buy_in))
    buy_ins = earlier.buy_ins + 1 if earlier else 1
    return _with_entry(room, tournament, Entry(caller.player, home, caller.account, buy_ins))


def _with_entry(room: Room, tournament: Tournament, entry: Entry) -> Tournament:
    others = (each for each in tournament.entries if each.player != entry.player)
    tournament = replace(tournament, entries=(*others, entry))
    if not tournament.running and len(tournament.entries) > SEATS * len(tournament.first_decks):
        decks = (*tournament.first_decks, SealedDeck.shuffle(room.rng))
        tournament = replace(tournament, first_decks=decks)
    return room.tournaments.put(tournament)


def withdraw(room: Room, tournament_id: TournamentId, player: PlayerId) -> None:
    tournament = tournament_of(room, tournament_id)
    entry = tournament.entry_of(player)
    if entry is None:
        raise tournament_refusals.NotRegistered
    if tournament.running:
        raise tournament_refusals.AlreadyStarted
    _refund(room, tournament, entry)
    others = tuple(each for each in tournament.entries if each != entry)
    room.tournaments.put(replace(tournament, entries=others))


def call_off(room: Room, tournament: Tournament, why: Cancelled | TooFewCame | Missed) -> None:
    for entry in tournament.entries:
        _refund(room, tournament, entry)
    room.tournaments.remove(tournament)
    room.announce(tournament.places, why, slot_of(tournament))
    room.announce((entry.account for entry in tournament.entries), why)


def _refund(room: Room, tournament: Tournament, entry: Entry) -> None:
    chips = entry.buy_ins * tournament.buy_in
    room.move(pool_of(tournament), payee(room, tournament, entry.player), chips, "refund")


def schedule_next(room: Room, past: Tournament) -> None:
    """Open next week's, at the same time on the club's own clocks."""
    if not past.plan.weekly or past.plan.starts_at is None:
        return
    if all(room.places[place].closed for place in past.places):
        return
    club = room.clubs[past.club]
    start = datetime.fromtimestamp(past.plan.starts_at, ZoneInfo(club.time_zone))
    # On the night that summer time begins, 02:30 is played at 03:30.
    asked = datetime.combine(
        start, time.fromisoformat(past.plan.hour or f"{start:%H:%M}"), start.tzinfo
    )
    start = asked if asked.timestamp() == past.plan.starts_at else start
    while (start := start + timedelta(weeks=1)).timestamp() <= room.now:
        pass
    plan = replace(past.plan, starts_at=start.timestamp(), hour=f"{start:%H:%M}")
    blank = Tournament(
        TournamentId(room.new_id()), club.id, past.host, past.places, plan, club.options, room.now
    )
    _planned(room, blank, plan)
