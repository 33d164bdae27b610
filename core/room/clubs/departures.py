"""What is kept of somebody who has asked to be forgotten: no name or id, and not for long.

Without it, leaving and coming back would mint starting chips and lift any bar.
"""

import hmac
from dataclasses import replace

from core.room.address import Address
from core.room.state.ids import ClubId, PlayerId
from core.room.state.people import Departure, Guesses, HashKey, Member, Standing
from core.room.state.records import Purse
from core.room.state.room import Room

KEPT_SECONDS = 30 * 24 * 3600


def note(room: Room, player: PlayerId) -> None:
    if room.hash_key.get("") is None:
        room.hash_key.put(HashKey(room.rng.randbytes(32).hex()))
    clubs = {member.club: _standing(room, member) for member in room.members.of_player(player)}
    guesses = room.guesses.get(player)
    for account in room.places.of_player(player):
        digest = _digest(room, account.address)
        if earlier := room.departures.with_digest.first(digest):
            room.departures.remove(earlier)
        kept = (earlier.clubs if earlier else {}) | clubs
        until, times = room.now + KEPT_SECONDS, guesses.times if guesses else ()
        room.departures.put(Departure(room.new_id(), digest, until, kept, times))


def _standing(room: Room, member: Member) -> Standing:
    club, player = member.club, member.player
    chips = min(room.chips(Purse.bankroll(club, player)), room.clubs[club].starting_chips)
    bars = {t.id: t.barred[player] for t in room.tables.of_club(club) if player in t.barred}
    return Standing(chips, member.topped_up_at, bars, player, member.banned)


def expire(room: Room, departure: Departure) -> None:
    """Only a ban is remembered for longer."""
    room.departures.remove(departure)
    bans = {club: standing for club, standing in departure.clubs.items() if standing.banned}
    if bans:
        room.departures.put(
            Departure(departure.id, departure.digest, room.now + KEPT_SECONDS, bans)
        )


def pardon(room: Room, club: ClubId, player: PlayerId) -> None:
    for account in room.places.of_player(player):
        for each in room.departures.with_digest(_digest(room, account.address)):
            if standing := each.clubs.get(club):
                lifted = {club: replace(standing, banned=False)}
                room.departures.put(replace(each, clubs=each.clubs | lifted))


def return_to_bot(room: Room, address: Address, player: PlayerId) -> None:
    departure = room.departures.with_digest.first(_digest(room, address))
    if departure and departure.wrong_codes:
        room.guesses.put(Guesses(player, departure.wrong_codes))


def return_to_club(room: Room, club: ClubId, player: PlayerId) -> Standing | None:
    """Put back any bars on somebody who has been here lately, and say what they left with."""
    for account in room.places.of_player(player):
        departure = room.departures.with_digest.first(_digest(room, account.address))
        if departure and (standing := departure.clubs.get(club)):
            for table in filter(None, map(room.tables.get, standing.barred)):
                bar = {player: standing.barred[table.id]}
                room.tables.put(replace(table, barred=table.barred | bar))
            _claim(room, club, standing)
            return standing
    return None


def _claim(room: Room, club: ClubId, standing: Standing) -> None:
    """The chips go to whichever of a person's accounts is the first to come back."""
    for each in list(room.departures):
        if each.clubs.get(club) == standing:
            room.departures.put(
                replace(each, clubs=each.clubs | {club: replace(standing, chips=0)})
            )


def _digest(room: Room, account: Address) -> str:
    key, name = room.hash_key.get(""), f"{account.platform}:{account.chat}"
    return hmac.digest(key.secret.encode(), name.encode(), "sha256").hex() if key else ""
