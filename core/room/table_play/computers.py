"""Who the computer players are. The same few play everywhere, and own no chips of any club's."""

import itertools
from collections.abc import Iterable

from core.room.address import COMPUTERS, Address
from core.room.clubs import directory
from core.room.clubs.directory import Caller
from core.room.state.ids import ClubId, PlayerId
from core.room.state.people import Member
from core.room.state.room import Room

LEVELS = ("easy", "medium", "strong")
USUAL_LEVEL = "medium"


def summon(room: Room, club: ClubId, level: str, beside: Iterable[PlayerId]) -> Caller:
    """Return a computer whose number none of the players `beside` it has."""
    members = (room.members[club, player] for player in beside)
    taken = {member.namesake for member in members if member.computer}
    number = next(number for number in itertools.count(1) if number not in taken)
    account = directory.account_at(room, Address.of_user(COMPUTERS, f"{level} {number}"), "")
    assert account.owner is not None
    room.members.put(Member(club, account.owner, level, number, computer=True, listed=False))
    return Caller(account.owner, account.id, account.id, club)
