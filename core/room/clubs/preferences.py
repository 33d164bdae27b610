"""Changing what a club or a player has chosen."""

from collections.abc import Callable
from dataclasses import replace

from core.room.state.ids import ClubId, PlaceId, PlayerId
from core.room.state.people import Club, Player
from core.room.state.room import Room


def club_here(room: Room, club: ClubId, place: PlaceId) -> Club:
    """Return a club with the options of the table in this place, if there is one."""
    table = room.tables.spoken_to_in.first(place)
    return (
        replace(room.clubs[club], options=table.options)
        if table and not table.tournament
        else room.clubs[club]
    )


def change_player(room: Room, player: PlayerId, change: Callable[[Player], Player]) -> None:
    room.players.put(change(room.players[player]))
    for account in room.places.of_player(player):
        room.places.put(replace(account, closed=False))


def first_zone(room: Room, club: ClubId, zone: str | None) -> None:
    """Whoever first names an hour says where the club is."""
    if zone and room.clubs[club].known_zone is None:
        room.clubs.put(replace(room.clubs[club], time_zone=zone, chose_zone=True))
