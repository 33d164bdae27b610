"""Who gets the chips: the main pot, side pots, splits and the uncalled bet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.poker.showdown import Shown


@dataclass(frozen=True, slots=True)
class Share:
    position: int
    chips: int


@dataclass(frozen=True, slots=True)
class Pot:
    amount: int
    shares: tuple[Share, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a hand ended."""

    stacks: tuple[int, ...]

    pots: tuple[Pot, ...]
    """The main pot, then each side pot."""

    returned: Share | None
    """The part of a bet that nobody matched."""

    showdown: tuple[Shown, ...]
    """The hands in the order shown. Empty when all but one folded."""


def settle(
    starting: Sequence[int],
    remaining: Sequence[int],
    claims: Mapping[int, int],
    showdown: tuple[Shown, ...] = (),
) -> Outcome:
    """Share out the chips by which the `remaining` stacks fall short of the `starting` ones.

    `claims` has a score for each position still in. Each pot goes to the highest among those who
    paid into it in full.
    """
    put_in = [before - now for before, now in zip(starting, remaining, strict=True)]
    matched = min(sorted(put_in)[-2], max(put_in[position] for position in claims))
    unmatched = [
        Share(position, chips - matched) for position, chips in enumerate(put_in) if chips > matched
    ]
    pots = _pots([min(chips, matched) for chips in put_in], claims)

    stacks = list(remaining)
    for share in unmatched + [share for pot in pots for share in pot.shares]:
        stacks[share.position] += share.chips
    returned = max(unmatched, key=lambda share: share.chips, default=None)
    return Outcome(tuple(stacks), pots, returned, showdown)


def _pots(put_in: Sequence[int], claims: Mapping[int, int]) -> tuple[Pot, ...]:
    pots = []
    floor = 0
    for ceiling in sorted({put_in[position] for position in claims} - {0}):
        amount = sum(min(chips, ceiling) - floor for chips in put_in if chips > floor)
        entitled = [position for position in sorted(claims) if put_in[position] >= ceiling]
        best = max(claims[position] for position in entitled)
        winners = [position for position in entitled if claims[position] == best]
        pots.append(Pot(amount, _split(amount, winners)))
        floor = ceiling
    return tuple(pots)


def _split(amount: int, winners: Sequence[int]) -> tuple[Share, ...]:
    """Divide a pot equally, with one odd chip each for the earliest positions."""
    each, odd_chips = divmod(amount, len(winners))
    return tuple(
        Share(position, each + 1 if place < odd_chips else each)
        for place, position in enumerate(winners)
    )
