"""A network that takes time."""

import asyncio


def delayed(handler, round_trip):
    """Return a handler whose request and answer each travel for half of `round_trip` seconds."""

    async def handle(request):
        await asyncio.sleep(round_trip / 2)
        answer = await handler(request)
        await asyncio.sleep(round_trip / 2)
        return answer

    return handle if round_trip else handler
