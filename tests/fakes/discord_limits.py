"""Discord's rate limits. The global one is documented; a channel's is hearsay."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass

CHANNEL_WRITE = re.compile(r"(?:POST|PUT|PATCH|DELETE) /channels/(\d+)/messages.*")


@dataclass
class Bucket:
    """It fills up again so many seconds after its first request."""

    size: int
    seconds: float
    left: int = 0
    refills_at: float = 0

    def take(self, now):
        if now >= self.refills_at:
            self.left, self.refills_at = self.size, now + self.seconds
        allowed = self.left > 0
        self.left -= allowed
        return allowed


class Limits:
    def __init__(self, clock):
        self.refused = Counter()
        """The 429s, by scope: "global", or "user" for a channel's."""
        self._clock = clock
        self._global = Bucket(50, 1)
        self._channels = defaultdict(lambda: Bucket(5, 5))

    def spend(self, request):
        """Return the body of a 429, if the request has earned one, and the answer's headers."""
        now = self._clock.now()
        if not self._global.take(now):
            return self._refuse("global", self._global.refills_at - now, {})
        if not (write := CHANNEL_WRITE.fullmatch(request)):
            return None, {}
        bucket = self._channels[write[1]]
        allowed = bucket.take(now)
        headers = {
            "X-RateLimit-Bucket": "messages",
            "X-RateLimit-Limit": str(bucket.size),
            "X-RateLimit-Remaining": str(bucket.left),
            "X-RateLimit-Reset": f"{bucket.refills_at:.3f}",
            "X-RateLimit-Reset-After": f"{bucket.refills_at - now:.3f}",
        }
        if allowed:
            return None, headers
        return self._refuse("user", bucket.refills_at - now, headers)

    def _refuse(self, scope, wait, headers):
        self.refused[scope] += 1
        body = {"message": "You are being rate limited.", "retry_after": wait}
        # Without Via, discord.py takes a 429 for a ban.
        told = {"Via": "1.1 fake", "Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
        return {**body, "global": scope == "global"}, headers | told
