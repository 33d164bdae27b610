"""Each hand's share of a pot, once the cards are face up and no betting is left."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from core.poker.cards import DECK, Card
from core.poker.lows import eight_or_better
from core.poker.streets import Street
from core.poker.variants import Variant

HANDS_RANKED = 3_000
"""For one estimate. Heads-up, that puts it within three points nineteen times in twenty."""


@lru_cache(maxsize=256)
def chances(
    variant: Variant, hands: tuple[tuple[Card, ...], ...], dead: frozenset[Card], *, common: bool
) -> tuple[float, ...]:
    """Deal the rest many times, the same way for the same cards. The last may be `common`."""
    seen = dead.union(*hands)
    live, rng = [card for card in DECK if card not in seen], Random(0)
    each, samples = Street.SEVENTH - len(hands[0]) - common, HANDS_RANKED // len(hands)
    totals = [0.0] * len(hands)
    for _ in range(samples):
        drawn = rng.sample(live, each * len(hands) + common)
        shared = drawn[-1:] if common else []
        whole = [
            (*hand, *drawn[n * each : (n + 1) * each], *shared) for n, hand in enumerate(hands)
        ]
        claims = [[variant.rank(hand).score for hand in whole]]
        if variant.split and any(lows := _lows(whole)):
            claims.append(lows)
        for scores in claims:
            best = max(scores)
            for position, score in enumerate(scores):
                totals[position] += (score == best) / scores.count(best) / len(claims)
    return tuple(total / samples for total in totals)


def _lows(hands: Sequence[Sequence[Card]]) -> list[int]:
    return [low.score if (low := eight_or_better(hand)) else 0 for hand in hands]
