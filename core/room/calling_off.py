"""Calling off a game that cannot go on, so that nobody gains or loses by it."""

from collections.abc import Iterable, Mapping

from core.room import audience, tables
from core.room.ids import PlaceId, PlayerId, TableId, TournamentId
from core.room.news import GameSetAside
from core.room.records import Purse
from core.room.room import Room
from core.room.table import Table
from core.room.tournaments import registration
from core.room.tournaments.tournament import Tournament

GameId = TableId | TournamentId


def call_off(room: Room, game: Table | Tournament) -> None:
    """A hand in progress counts for nothing. A tournament's table takes the tournament with it."""
    if isinstance(game, Table) and game.tournament:
        game = room.tournaments[game.tournament]
    if isinstance(game, Table):
        owed = {seat.player: seat.chips for seat in game.seats}
        wind_up(room, game.id, owed, audience.places_showing(room, game))
        tables.spread(room, game.club)
    else:
        owed = {entry.player: entry.buy_ins * game.buy_in for entry in game.entries}
        wind_up(room, game.id, owed, [*game.places, *(entry.account for entry in game.entries)])
        registration.schedule_next(room, game)


def wind_up(
    room: Room, game: GameId, owed: Mapping[PlayerId, int], places: Iterable[PlaceId]
) -> None:
    """Empty a game's purses, and remove what is left of it. The game itself may be lost."""
    told = list(places)
    for table in [each for each in room.tables if game in (each.id, each.tournament)]:
        told += audience.places_showing(room, table)
        room.tables.remove(table)
    if tournament := room.tournaments.get(game):
        room.tournaments.remove(tournament)
    for purse in [each for each in purses_in_play(room) if game in (each.unit, each.holder)]:
        if purse.unit != game:  # A game's own chips are worth nothing outside it.
            _refund(room, purse, owed)
        room.move(purse, Purse.bank(purse.unit), room.chips(purse), "called off")
    for place in told:
        waiting = [notice.news for notice in room.notices.find(place)]
        if not room.places[place].closed and GameSetAside() not in waiting:
            room.announce([place], GameSetAside())


def purses_in_play(room: Room) -> list[Purse]:
    return [each.purse for each in room.balances if each.purse.kind in ("table", "pool")]


def _refund(room: Room, purse: Purse, owed: Mapping[PlayerId, int]) -> None:
    for player, chips in owed.items():
        member = room.members.get((purse.unit, player))
        # Whoever asked to be forgotten gave up their chips. A lost account still owns its own.
        if member and not (member.forgotten and room.places.find(player)):
            bankroll = Purse.bankroll(purse.unit, player)
            room.move(purse, bankroll, min(chips, room.chips(purse)), "called off")
