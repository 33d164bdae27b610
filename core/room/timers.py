"""Everything that time alone can change, and what happens when its time comes."""

from core.room import clocks
from core.room.people import Departure
from core.room.room import Room
from core.room.table import Table
from core.room.tournaments import director, seasons
from core.room.tournaments.tournament import Season, Tournament

Timed = Table | Tournament | Season | Departure


def all_timed(room: Room) -> list[Timed]:
    return [*room.tables, *room.tournaments, *room.seasons, *room.departures]


def find(room: Room, timed: int) -> Timed | None:
    game = room.tables.get(timed) or room.tournaments.get(timed)
    return game or room.seasons.get(timed) or room.departures.get(timed)


def wake(room: Room, timed: int) -> None:
    """Do what has fallen due, if anything still has."""
    due = find(room, timed)
    if due is None or due.wake_at is None or due.wake_at > room.now:
        return
    match due:
        case Season():
            seasons.end(room, due.club)
        case Tournament():
            director.wake(room, due)
        case Departure():
            room.departures.remove(due)
        case Table(tournament=int(tournament), live=None, paused_until=None, held_at=None):
            director.direct(room, room.tournaments[tournament])
        case Table():
            clocks.wake(room, due)


def resume_after_downtime(room: Room) -> None:
    """Nobody could act while the bot was down or unable to save, so that time does not count."""
    clocks.hold_all(room)
    director.resume_after_downtime(room)
