"""The rising stakes, fitted to the pace of a chat."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from core.poker import Stakes
from core.room.state.plan import Pace, Plan

HAND_SECONDS = 150
"""What a hand takes in a chat."""
FINAL_DEPTH = 6
"""As a rule, play ends when all the chips come to this many big bets."""

_ROUND = (10, 15, 20, 25, 30, 40, 50, 60, 80)
_PACES = {  # Big bets in a starting stack, hands in a level, and the rise from level to level.
    Pace.TURBO: (12, 2, 1.6),
    Pace.NORMAL: (20, 4, 1.5),
    Pace.DEEP: (40, 6, 1.3),
}
_FITTED_DEPTH = 30
"""Deep enough for a fast table, since steering can only raise the stakes."""
_FITTED_LEVELS = 9


@dataclass(frozen=True, slots=True)
class Structure:
    first_bet: float
    rise: float
    length: int
    """Of a level: in hands if `by_hands`, or else in seconds."""
    by_hands: bool
    chips: int
    """In play."""
    bets: tuple[int, ...] = ()
    """The small bets that are fixed: those of the levels so far, and of the next."""
    overtime: int | None = None
    """The first level past the time that was asked for. From there the ante is a small bet."""

    @classmethod
    def of(cls, plan: Plan, players: int) -> Self:
        depth, hands, rise = _PACES[plan.pace]
        if plan.duration:
            depth, hands = _FITTED_DEPTH, max(1, plan.duration // HAND_SECONDS // _FITTED_LEVELS)
        hands = plan.level_hands or hands
        seconds = plan.level_seconds or hands * HAND_SECONDS
        players = max(players, 2)
        if plan.duration:
            rise = (players * depth / FINAL_DEPTH) ** min(1, seconds / plan.duration)
        length = plan.level_hands or seconds
        return cls(
            plan.stack / depth / 2, rise, length, bool(plan.level_hands), players * plan.stack
        )

    @property
    def expected_seconds(self) -> int:
        levels = math.log(self.chips / FINAL_DEPTH / (2 * self.first_bet), self.rise)
        return round(levels * self.length * (HAND_SECONDS if self.by_hands else 1))

    def stakes(self, level: int) -> Stakes:
        """Return the stakes of a level, from 0. The big bet is never more than all the chips."""
        small = self.bets[level] if level < len(self.bets) else self._planned_bet(level)
        ante = small if self.overtime is not None and level >= self.overtime else small // 5
        return Stakes(small, 2 * small, ante, small // 2 if small % 10 == 0 else small // 10 * 5)

    def _planned_bet(self, level: int) -> int:
        small, most = 0, highest_bet(self.chips)
        for step in range(level + 1):
            small = round_bet(self.first_bet * self.rise**step, above=small)
            if small >= most:
                return most
        return small


def highest_bet(chips: int) -> int:
    """Return the greatest round small bet whose big bet these chips cover, or else the least."""
    covered = itertools.takewhile(lambda bet: 2 * bet <= chips, _round_numbers())
    return max(covered, default=_ROUND[0])


def round_bet(wanted: float, above: int = 0) -> int:
    """Return the round number that is nearest to `wanted`, among those above another."""
    pairs = itertools.pairwise(number for number in _round_numbers() if number > above)
    lower, higher = next(pair for pair in pairs if pair[1] > wanted)
    return lower if wanted / lower < higher / wanted else higher


def _round_numbers() -> Iterator[int]:
    return (each * 10**power for power in itertools.count() for each in _ROUND)
