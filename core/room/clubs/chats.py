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
    if (chat := chat_of(room, caller)).is_guest:
        raise FirstChatOnly
    return chat


def first_chat(room: Room, club: ClubId) -> Chat:
    return next(chat for chat in room.chats.of_club(club) if not chat.is_guest)
