"""The Bot API over HTTP: form fields with JSON inside, and uploads."""

import json

from aiohttp import web

UPLOAD_LIMIT = 50_000_000

_PLAIN_FIELDS = {"callback_query_id", "caption", "language_code", "parse_mode", "text", "url"}


class Server(web.Server):
    """Calls `on_hang_up` whenever a connection ends, and cancels the request that was on it."""

    def __init__(self, handler, on_hang_up):
        super().__init__(handler, handler_cancellation=True, access_log=None)
        self._on_hang_up = on_hang_up

    def connection_lost(self, handler, exc=None):
        super().connection_lost(handler, exc)
        self._on_hang_up()

    @property
    def transports(self):
        open_or_not = (connection.transport for connection in self.connections)
        return [transport for transport in open_or_not if transport and not transport.is_closing()]


async def read_parameters(request):
    """Return a request's parameters, with each upload's bytes in the place that names it."""
    form = await request.clone(client_max_size=UPLOAD_LIMIT).post()
    parameters = {name: _decode(name, value) for name, value in form.items()}
    if media := parameters.get("media"):
        media["media"] = parameters.pop(media["media"].removeprefix("attach://"), media["media"])
    return parameters


def _decode(name, value):
    if isinstance(value, web.FileField):
        with value.file as upload:
            return upload.read()
    if name in _PLAIN_FIELDS:
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value
