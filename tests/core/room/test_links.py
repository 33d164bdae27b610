from random import Random

import pytest

from core.room import links
from core.room.address import Address
from core.room.state.room import Room
from tests.rooms import arrive


@pytest.fixture
def room():
    return Room(Random(0), now=1_000)


def admins(room, count):
    """One for each of so many chats."""
    return [arrive(room, f"admin{n}", chat=Address("test", f"chat{n}")) for n in range(count)]


def entered(room, host, guest):
    return links.enter(room, guest, links.invite(room, host)).id


def confirmed(room, host, guest):
    links.confirm(room, guest, invite := entered(room, host, guest))
    return invite


def link(room, host, guest):
    """Return the guest's admin, who now calls from the host's club."""
    links.approve(room, host, confirmed(room, host, guest))
    return arrive(
        room, room.places[guest.account].address.chat, chat=room.places[guest.place].address
    )


def test_a_link_is_approved_only_once_the_guest_has_confirmed(room):
    host, guest = admins(room, 2)
    invite = entered(room, host, guest)
    with pytest.raises(links.LinkExpired):
        links.approve(room, host, invite)
    links.confirm(room, guest, invite)
    links.approve(room, host, invite)
    assert [chat.club for chat in room.chats] == [host.club, host.club]


def test_only_the_first_chat_of_the_inviting_club_approves(room):
    before, host, guest, fellow = admins(room, 4)
    fellow = link(room, host, fellow)
    invite = confirmed(room, host, guest)
    for caller in (before, guest, fellow):
        with pytest.raises(links.LinkExpired):
            links.approve(room, caller, invite)
    assert len(room.chats.of_club(host.club)) == 2
