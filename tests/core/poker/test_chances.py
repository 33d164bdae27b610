"""The estimate of each hand's share, against every way that the last cards can fall."""

from itertools import permutations
from math import sqrt

import pytest

from core.poker import DECK, VARIANTS, parse_cards
from core.poker.chances import HANDS_RANKED, chances
from core.poker.lows import eight_or_better

NOTHING = frozenset()


def held(*hands):
    return tuple(tuple(parse_cards(hand)) for hand in hands)


def shares(variant, hands):
    def best_of(strengths):
        top = max(each.score for each in strengths if each)
        return [n for n, each in enumerate(strengths) if each and each.score == top]

    high = best_of([variant.rank(hand) for hand in hands])
    lows = [eight_or_better(hand) for hand in hands] if variant.split else []
    low = best_of(lows) if any(lows) else high
    return [((n in high) / len(high) + (n in low) / len(low)) / 2 for n in range(len(hands))]


def enumerated(variant, hands, dead, common):
    live = [card for card in DECK if card not in dead.union(*hands)]
    size = 7 - len(hands[0]) - common
    ends = []
    for drawn in permutations(live, size * len(hands) + common):
        shared, cards = drawn[size * len(hands) :], iter(drawn)
        whole = [(*hand, *(next(cards) for _ in range(size)), *shared) for hand in hands]
        ends.append(shares(variant, whole))
    return [sum(column) / len(ends) for column in zip(*ends, strict=True)]


def all_but(cards, hands):
    return frozenset(DECK).difference(parse_cards(cards), *hands)


FLUSH_DRAW = held("Ah 4h 7h 2h Kc 9d", "Qs Qd 8c 5s 3d 6c")
THREE_WAY = (*FLUSH_DRAW, *held("As 2s 3s 7d Jc Jd"))
FIFTH = held("Ah 4h 7h 2h Kc", "Qs Qd 8c 5s 3d")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize(
    ("hands", "dead", "common"),
    [
        (FLUSH_DRAW, NOTHING, False),
        (FLUSH_DRAW, frozenset(parse_cards("3h 5h 6h 8h 9h Th")), False),
        (THREE_WAY, NOTHING, True),
        (THREE_WAY, all_but("3h 5c 9h Qc Js 4d 8d Kd Ts", THREE_WAY), False),
        (FIFTH, all_but("3h 5c Qc Js 4d 6d Kd", FIFTH), False),
    ],
    ids=["heads-up", "outs-folded", "common-card", "three-way", "two-to-come"],
)
def test_an_estimate_is_near_the_exact_share(variant, hands, dead, common):
    estimate = chances(variant, hands, dead, common=common)
    standard_error = 0.5 / sqrt(HANDS_RANKED // len(hands))
    exact = enumerated(variant, hands, dead, common)
    assert estimate == pytest.approx(exact, abs=3 * standard_error)
    assert sum(estimate) == pytest.approx(1)


def test_a_hand_that_is_drawing_dead_has_no_chance():
    hands = held("As Ks Qs Js Ts 2d", "9c 9d 9h 3c 3d 4h")
    assert chances(VARIANTS["stud"], hands, NOTHING, common=False) == (1, 0)


def test_the_same_cards_give_the_same_figures_after_a_restart():
    before = chances(VARIANTS["stud"], FIFTH, NOTHING, common=False)
    chances.cache_clear()
    assert chances(VARIANTS["stud"], FIFTH, NOTHING, common=False) == before
