"""Telegram's refusals, in its own words."""


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        super().__init__(description)
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class BotBug(Refusal):
    """A request that no correct bot would make."""

    def __init__(self, reason):
        super().__init__(400, f"Bad Request: {reason}")


def bad_request(reason, **parameters):
    return Refusal(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason):
    return Refusal(403, f"Forbidden: {reason}")


def conflict(reason):
    return Refusal(409, f"Conflict: {reason}")


def too_many_requests(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def bad_gateway():
    return Refusal(502, "Bad Gateway")
