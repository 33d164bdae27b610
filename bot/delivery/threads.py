"""Opening the thread that is reserved for a table."""

from contextlib import suppress

from bot.delivery.faults import Rejected
from bot.delivery.outlet import Outlet
from bot.locales import Words
from core.room.display import lost_places, messages_due
from core.room.state.people import Place
from core.room.table_play import threads


async def open_thread(outlet: Outlet, place: Place) -> None:
    """Report the thread's address or, if it cannot be had, the loss of its place."""
    dealer = outlet.dealer
    assert place.thread is not None
    parent = dealer.room.places[place.thread.parent].address
    words = Words(messages_due.language_at(dealer.room, place))
    name = words.plain("thread-name", number=place.thread.number)

    async def create() -> None:
        address = await outlet.platform.open_thread(parent, name)
        await dealer.submit(lambda room: threads.opened(room, place.id, address))

    with suppress(Rejected):
        await outlet.attempt(create)
    if dealer.room.places[place.id].unopened:
        await dealer.submit(lambda room: lost_places.lose(room, place.id))
