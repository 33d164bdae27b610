"""Which game a table deals next."""

from dataclasses import dataclass

from core.poker import VARIANTS, Variant

MIXED = "mixed"
GAMES = (*VARIANTS, MIXED)


@dataclass(frozen=True, slots=True)
class Rotation:
    """A mixed game changes each orbit: as many hands as there were players when it began."""

    orbits: int = 0
    """How many have begun."""
    hands_left: int = 0
    """In this orbit, after the hand last dealt."""

    def dealt_to(self, players: int) -> "Rotation":
        if self.hands_left:
            return Rotation(self.orbits, self.hands_left - 1)
        return Rotation(self.orbits + 1, players - 1)

    def variant(self, orbits_ahead: int = 0) -> Variant:
        order = list(VARIANTS.values())
        return order[(self.orbits - 1 + orbits_ahead) % len(order)]
