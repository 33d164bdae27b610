"""Nobody is held to terms, or to a start, that they did not accept."""

from collections.abc import Callable
from dataclasses import replace

from core.room.state.ids import PlayerId, TournamentId
from core.room.state.plan import Plan
from core.room.state.room import Room
from core.room.state.tournament import Entry, Tournament
from core.room.state.tournament_news import LeftOut, NotStartingEarly, StartingEarly, TermsChanged
from core.room.tournaments import registration

NOTICE_SECONDS = 120
"""To confirm an early start, or to leave after a change."""


def change(
    room: Room, tournament_id: TournamentId, edit: Callable[[Plan], Plan], by: PlayerId | None
) -> Tournament:
    before = registration.signing_up(room, tournament_id)
    plan = edit(before.plan)
    plan = replace(plan, players=max(plan.players, len(before.entries)))
    after = registration.planned(room, before, plan)
    if by and (own := after.entry_of(by)):
        after = after.with_entry(by, agreed=max(own.agreed or 0, after.buy_in), due=0)
    after = registration.reprice(room, before, after)
    harmless = replace(before.plan, name=plan.name, players=plan.players, weekly=plan.weekly)
    told = [each for each in after.entries if each.player != by and not each.computer]
    if plan == harmless or not told:
        return after
    for entry in told:
        due = max(_not_before(before, entry), room.now + NOTICE_SECONDS)
        after = after.with_entry(entry.player, due=due)
    after = _without_early_start(after)
    sooner = any(
        entry.due > (plan.starts_at or room.now + NOTICE_SECONDS) for entry in after.entries
    )
    unreachable = any(room.places[entry.account].closed for entry in told)
    places = [*(entry.account for entry in told), *(after.places if unreachable or sooner else ())]
    for notice in [each for place in places for each in room.notices.for_place(place)]:
        if isinstance(notice.news, TermsChanged) and notice.news.tournament == after.id:
            room.notices.remove(notice)
    shown = replace(plan, buy_in=after.buy_in, clock=after.clock)
    room.announce(places, TermsChanged(after.id, shown, room.clubs[after.club].time_zone, sooner))
    return room.tournaments.put(after)


def _not_before(tournament: Tournament, entry: Entry) -> float:
    return max(entry.due, tournament.plan.starts_at or 0)


def unconfirmed(room: Room, tournament: Tournament) -> list[Entry]:
    """Return those who have not agreed to a start at this moment."""
    people = (entry for entry in tournament.entries if not (entry.computer or entry.ready))
    return [entry for entry in people if _not_before(tournament, entry) > room.now]


def confirm(room: Room, tournament: Tournament, player: PlayerId) -> Tournament | None:
    """Return None if there is nothing for this player to confirm."""
    entry, early = tournament.entry_of(player), tournament.early_at is not None
    if tournament.running or entry is None or not (early or entry.due):
        return None
    return room.tournaments.put(
        tournament.with_entry(player, ready=True) if early else tournament.with_entry(player, due=0)
    )


def call_early_start(room: Room, tournament: Tournament) -> None:
    if tournament.early_at is None:
        asked = (entry.account for entry in unconfirmed(room, tournament))
        news = StartingEarly(tournament.id, tournament.buy_in, NOTICE_SECONDS)
        room.announce([*tournament.places, *asked], news)
    room.tournaments.put(
        replace(tournament, early_at=tournament.early_at or room.now + NOTICE_SECONDS)
    )


def the_willing(room: Room, tournament: Tournament) -> Tournament:
    """Return a tournament as it would be without the unconfirmed. Nothing changes yet."""
    out = unconfirmed(room, tournament)
    return replace(
        tournament, entries=tuple(each for each in tournament.entries if each not in out)
    )


def refund_the_rest(room: Room, tournament: Tournament) -> Tournament:
    for entry in unconfirmed(room, tournament):
        registration.refund(room, tournament, entry)
        room.announce([entry.account], LeftOut())
    return room.tournaments.put(the_willing(room, tournament))


def keep_the_time(room: Room, tournament: Tournament) -> None:
    room.announce(tournament.places, NotStartingEarly())
    room.tournaments.put(_without_early_start(tournament))


def _without_early_start(tournament: Tournament) -> Tournament:
    entries = tuple(replace(entry, ready=False) for entry in tournament.entries)
    return replace(tournament, entries=entries, early_at=None)
