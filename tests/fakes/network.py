"""A network that takes time."""

import asyncio

from aiohttp import web


def delayed(handler, round_trip):
    """Return a handler whose request and answer each travel for half of `round_trip` seconds."""

    async def handle(request):
        await asyncio.sleep(round_trip / 2)
        try:
            answer = await handler(request)
        except ConnectionResetError:  # The client left while its upload was on the way.
            return web.Response(status=400)
        await asyncio.sleep(round_trip / 2)
        return answer

    return handle if round_trip else handler
