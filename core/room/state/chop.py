"""An agreement among a tournament's last players to split the prizes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction

from core.room.state.ids import PlayerId

CHOP_SECONDS = 120


class Way(StrEnum):
    EVEN = auto()
    CHIPS = auto()
    """Each is sure of the lowest prize left, and the rest goes by stacks."""
    ICM = auto()


@dataclass(frozen=True, slots=True)
class Chop:
    id: int
    way: Way
    shares: dict[PlayerId, int] = field(default_factory=dict)
    """Empty until the hand in progress is over."""
    accepted: tuple[PlayerId, ...] = ()
    until: float | None = None


def shares(way: Way, prizes: Sequence[int], stacks: Sequence[int]) -> list[int]:
    """Share the prizes that are still to be won. They add up, to the chip."""
    left = [*prizes, *[0] * len(stacks)][: len(stacks)]
    if way is Way.EVEN:
        exact = [Fraction(sum(left), len(stacks))] * len(stacks)
    elif way is Way.CHIPS:
        contested = sum(left) - left[-1] * len(left)
        exact = [left[-1] + Fraction(contested * stack, sum(stacks)) for stack in stacks]
    else:
        exact = _icm(left, stacks)
    by_remainder = sorted(range(len(stacks)), key=lambda n: (-(exact[n] % 1), -stacks[n]))
    odd_chips = by_remainder[: sum(left) - sum(map(int, exact))]
    return [int(share) + (n in odd_chips) for n, share in enumerate(exact)]


def _icm(prizes: Sequence[int], stacks: Sequence[int]) -> list[Fraction]:
    """Each place goes to one of the players left, with a chance in proportion to their stack."""
    worth = [Fraction()] * len(stacks)
    chances = {frozenset(range(len(stacks))): Fraction(1)}
    for prize in prizes:
        before, chances = chances, {}
        for left, chance in before.items():
            for player in left:
                placed = chance * stacks[player] / sum(stacks[each] for each in left)
                worth[player] += placed * prize
                chances[left - {player}] = chances.get(left - {player}, Fraction()) + placed
    return worth
