"""Which places a commit may have outdated. Naming too many costs only time."""

from collections.abc import Iterable, Iterator

from core.room import audience
from core.room.ids import PlaceId
from core.room.news import Notice
from core.room.people import Club, Place, Player
from core.room.room import Room
from core.room.shelf import Change
from core.room.table import Table
from core.room.tournaments.tournament import Tournament
from core.room.turn import Nudge


def places(room: Room, changes: Iterable[Change]) -> set[PlaceId]:
    found: set[PlaceId] = set()
    for change in changes:
        old, new = change.old, change.new
        if isinstance(old, Table) and new and _same_but_for_the_betting(old, new):
            found.update(_following_the_betting(room, old, new))
        else:
            found.update(_showing(room, old), _showing(room, new))
    return found


def _showing(room: Room, value: object) -> Iterator[PlaceId]:
    match value:
        case Table():
            yield from value.places
            yield from (p for seat in value.seats for p in audience.accounts(room, seat.player))
            if (value.overdue or not value.live) and (
                tournament := room.tournaments.get(value.unit)
            ):
                yield from tournament.places
        case Tournament():
            yield from value.places
        case Club():
            yield from (place for table in room.tables.find(value.id) for place in table.places)
            yield from (place for each in room.tournaments.find(value.id) for place in each.places)
        case Player():
            yield from audience.accounts(room, value.id)
        case Notice():
            yield value.place
        case Place():
            yield value.id
            for table in room.tables.find(value.owner):
                yield from audience.places_showing(room, table)
            for member in room.members.find(value.owner):
                yield from (p for each in room.tournaments.find(member.club) for p in each.places)


def _same_but_for_the_betting(old: Table, new: Table) -> bool:
    """Most changes are of this kind, and leave a player's message of cards as it is."""
    before, after = old.live, new.live
    return (
        before is not None
        and after is not None
        and before.hand.cards is after.hand.cards
        and (old.seats, old.places, old.overdue) == (new.seats, new.places, new.overdue)
        and Nudge.IN_PRIVATE not in (before.timer.nudge, after.timer.nudge)
        and not (old.practice and old.awaits_computer)
    )


def _following_the_betting(room: Room, old: Table, new: Table) -> list[PlaceId]:
    assert old.deal is not None
    assert new.deal is not None
    # That one place has caught up outdates no other, unless it ends a stoppage of the clock.
    caught_up = old.deal.seen is not new.deal.seen and old.deal.timer.held_at is None
    return [] if caught_up else audience.places_showing(room, new)
