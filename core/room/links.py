"""Several chats in one club.

An admin enters another club's code and confirms; an admin of that club's first chat approves. The
chat's own club is then put aside untouched, and no chip ever crosses between the two.
"""

from dataclasses import dataclass, replace

from core.refusal import Refusal
from core.room import codes, directory, tables
from core.room.directory import Caller
from core.room.ids import ChatId, ClubId
from core.room.news import LinkDeclined, Linked, LinkRequest, NoLongerShown, Unlinked, table_slot
from core.room.people import Chat, Invite
from core.room.room import Room
from core.room.tournaments.registration import slot_of

CHATS_PER_CLUB = 8
APPROVAL_SECONDS = 3600


class AlreadyLinked(Refusal): ...


class SameClub(Refusal): ...


class GameIsOpen(Refusal): ...


class LinkExpired(Refusal): ...


class NotLinked(Refusal): ...


class StillPlaying(Refusal): ...


class FirstChatOnly(Refusal): ...


@dataclass
class TooManyChats(Refusal):
    limit: int


def chat_of(room: Room, caller: Caller) -> Chat:
    chat = room.places[caller.place].chat
    assert chat is not None
    return room.chats[chat]


def require_first_chat(room: Room, caller: Caller) -> Chat:
    """A guest's admins run games, but the bank and the seasons are not theirs."""
    if (chat := chat_of(room, caller)).is_guest:
        raise FirstChatOnly
    return chat


def first_chat(room: Room, club: ClubId) -> Chat:
    return next(chat for chat in room.chats.find(club) if not chat.is_guest)


def invite(room: Room, caller: Caller) -> str:
    directory.make_home(room, caller.place)
    return codes.issue(room, caller, for_chat=True)


def enter(room: Room, caller: Caller, code: str) -> Invite | None:
    invite = codes.redeem(room, caller, code, for_chat=True)
    if invite is None:
        return None
    directory.make_home(room, caller.place)
    return _checked(room, invite)


def confirm(room: Room, caller: Caller, invite_id: int) -> None:
    invite, guest = _pending(room, invite_id), chat_of(room, caller)
    if invite.guest != guest.id:
        raise LinkExpired
    assert invite.club is not None
    if not invite.confirmed:
        expires_at = room.now + APPROVAL_SECONDS
        room.invites.put(replace(_checked(room, invite), confirmed=True, expires_at=expires_at))
        admin = room.members[guest.club, caller.player]
        request = LinkRequest(invite.id, guest.title, guest.address.platform, admin)
        room.announce([first_chat(room, invite.club).home], request)


def approve(room: Room, caller: Caller, invite_id: int) -> None:
    invite = _pending(room, invite_id)
    if not invite.confirmed or invite.club != caller.club or chat_of(room, caller).is_guest:
        raise LinkExpired
    assert invite.club is not None
    assert invite.guest is not None
    room.invites.remove(_checked(room, invite))
    guest = room.chats.put(replace(room.chats[invite.guest], club=invite.club))
    homes = [chat.home for chat in room.chats.find(invite.club)]
    room.announce(homes, Linked(guest.title, room.clubs[invite.club].name))
    tables.spread(room, invite.club)


def decline(room: Room, caller: Caller, invite_id: int) -> None:
    invite, chat = _pending(room, invite_id), chat_of(room, caller)
    if invite.guest != chat.id and (invite.club != chat.club or chat.is_guest):
        raise LinkExpired
    room.invites.remove(invite)
    if invite.guest and invite.guest != chat.id:
        room.announce([room.chats[invite.guest].home], LinkDeclined())
    elif invite.confirmed and invite.club:
        room.announce([first_chat(room, invite.club).home], LinkDeclined())


def _pending(room: Room, invite_id: int) -> Invite:
    invite = room.invites.get(invite_id)
    if invite is None or invite.club is None or invite.expires_at <= room.now:
        raise LinkExpired
    return invite


def _checked(room: Room, invite: Invite) -> Invite:
    """Check, at every step, that the guest is free to join."""
    assert invite.guest is not None
    guest, chats = room.chats[invite.guest], room.chats.find(invite.club)
    if guest.club == invite.club:
        raise SameClub
    if len(room.chats.find(guest.club)) > 1:
        raise AlreadyLinked
    if room.tables.find(guest.club) or room.tournaments.find(guest.club):
        raise GameIsOpen
    if all(chat.is_guest for chat in chats):
        raise LinkExpired  # That club has been put aside meanwhile.
    if len(chats) >= CHATS_PER_CLUB:
        raise TooManyChats(CHATS_PER_CLUB)
    return invite


def removable(room: Room, caller: Caller) -> list[Chat]:
    """A guest can take itself out, and the first chat can take out any guest."""
    chat = chat_of(room, caller)
    guests = [chat] if chat.is_guest else [c for c in room.chats.find(chat.club) if c.is_guest]
    if not guests:
        raise NotLinked
    return guests


def unlink(room: Room, caller: Caller, chat_id: ChatId) -> None:
    guest = next((chat for chat in removable(room, caller) if chat.id == chat_id), None)
    if guest is None:
        raise NotLinked
    club, places = guest.club, {place.id for place in room.places.find(guest.id)}
    for tournament in room.tournaments.find(club):
        if any(entry.home in places for entry in tournament.entries):
            raise StillPlaying
        room.announce(places.intersection(tournament.places), NoLongerShown(), slot_of(tournament))
        others = tuple(place for place in tournament.places if place not in places)
        room.tournaments.put(replace(tournament, places=others or (first_chat(room, club).home,)))
    homes = [chat.home for chat in room.chats.find(club)]
    room.chats.put(replace(guest, club=guest.own_club))
    for table in room.tables.find(club):
        if places & {*(s.place for s in table.seats), *(w.place for w in table.waiting)}:
            raise StillPlaying
        others = tuple(place for place in table.places if place not in places)
        if others or table.tournament:
            room.announce(places.intersection(table.places), NoLongerShown(), table_slot(table))
            room.tables.put(replace(table, places=others))
        else:
            tables.close(room, table)
    for season in room.seasons.find(club):
        room.seasons.put(replace(season, places=tuple(set(season.places) - places)))
    room.announce(homes, Unlinked(guest.title, room.clubs[club].name))
