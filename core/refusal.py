"""The base of every "no" that the core gives."""


class Refusal(Exception):
    """A request that breaks a rule, and so changes nothing.

    Subclasses are dataclasses that carry the facts. The sentence is made at the edge.
    """
