"""Whom a connection to Discord trusts."""

import ssl
from functools import cache

import aiohttp
import certifi


def connector() -> aiohttp.TCPConnector:
    """Return discord.py's own kind of connector, which serves its requests and its gateway."""
    return aiohttp.TCPConnector(limit=0, ssl=trusted())


@cache
def trusted() -> ssl.SSLContext:
    """Add certifi's authorities to the system's, of which python.org's macOS build has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
