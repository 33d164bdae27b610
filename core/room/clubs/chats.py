"""A club's chats: the first, which runs its bank, and its guests."""

from core.refusal import Refusal
from core.room.clubs.directory import Caller
from core.room.state.ids import ClubId
from core.room.state.people import Chat
from core.room.state.room import Room


class FirstChatOnly(Refusal): ...


def chat_of(room: Room, caller: Caller) -> Chat:
    chat = room.places[caller.place].chat
    assert chat is not None
    return room.chats[chat]


def require_first_chat(room: Room, caller: Caller) -> Chat:
    """A linked chat's admins run games, but the bank and the seasons are not theirs."""
    if not leads(room, chat := chat_of(room, caller)):
        raise FirstChatOnly
    return chat


def leads(room: Room, chat: Chat) -> bool:
    return chat.id == first_chat(room, chat.club).id


def first_chat(room: Room, club: ClubId) -> Chat:
    """If the bot has left the chat that began the club, the oldest of its guests takes over."""
    chats = sorted(room.chats.of_club(club), key=lambda chat: (chat.is_guest, chat.id))
    reachable = (c for c in chats if not all(place.closed for place in room.places.of_chat(c.id)))
    return next(reachable, chats[0])
