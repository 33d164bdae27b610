"""An admin's gift from the club's bank."""

from collections.abc import Sequence

from core.room.clubs import chats
from core.room.clubs.directory import Caller
from core.room.state.ids import PlayerId
from core.room.state.news import Granted
from core.room.state.records import Purse
from core.room.state.room import Room


def grant(room: Room, admin: Caller, players: Sequence[PlayerId], chips: int) -> None:
    club = admin.club
    assert club is not None
    chat = chats.require_first_chat(room, admin)
    for player in players:
        room.move(Purse.bank(club), Purse.bankroll(club, player), chips, "grant")
    first = room.members[club, players[0]]
    news = Granted(room.members[club, admin.player], chips, first, len(players))
    room.announce(
        [admin.place, *(each.home for each in room.chats.of_club(club) if each != chat)], news
    )
