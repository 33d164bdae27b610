"""Ranking with wild cards, against trying every card in their place."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from core.poker import DECK, VARIANTS, Card, Category, Ranking, Suit, parse_cards, rank
from core.poker.wilds import best_five_wild, rank_wild

RANKS = range(2, 15)
DEUCES = frozenset({2})


@cache
def plain(ranks, suited):
    """Rank five cards that may repeat each other. A flush has five different ranks."""
    if len(set(ranks)) == 1:
        return Ranking(Category.FIVE_OF_A_KIND, ranks[:1])
    flush = suited and len(set(ranks)) == 5
    return rank([Card(each, Suit(0 if flush else n % 4)) for n, each in enumerate(ranks)])


@cache
def substituted(ranks, suited):
    stand_ins = combinations_with_replacement(RANKS, 5 - len(ranks))
    return max(plain(tuple(sorted(ranks + others)), suited) for others in stand_ins)


def brute_force(cards, wild):
    naturals = ([card for card in five if card.rank not in wild] for five in combinations(cards, 5))
    return max(
        substituted(tuple(sorted(c.rank for c in each)), len({c.suit for c in each}) < 2)
        for each in naturals
    )


def test_direct_ranking_agrees_with_substitution():
    rng, met = Random(17), set()
    for _ in range(1500):
        wild = frozenset(rng.sample(RANKS, rng.randint(0, 2)))
        deck = rng.choice([DECK, [c for c in DECK if c.suit < 2], [c for c in DECK if c.rank > 8]])
        cards = rng.sample(deck, rng.choice([5, 5, 7, 7, 8, 11]))
        ranking, five = rank_wild(cards, wild), best_five_wild(cards, wild)
        assert ranking == brute_force(cards, wild) == brute_force(five, wild), (cards, wild)
        assert len(set(five) & set(cards)) == 5
        met.add(ranking.category)
    assert met == set(Category)


def test_deuces_wild_has_the_known_frequencies():
    """Suits matter only when they all agree, so two hands stand for all those of the same ranks."""
    counts = Counter()
    for deuces in range(5):
        wilds = [Card(2, suit) for suit in Suit][:deuces]
        for ranks in combinations_with_replacement(RANKS[1:], 5 - deuces):
            ways = prod(comb(4, copies) for copies in Counter(ranks).values())
            flushes = 4 * (len(set(ranks)) == len(ranks))
            for hands, suits in ((flushes, [0] * 5), (ways - flushes, [0, 1, 2, 3, 0])):
                cards = [*wilds, *map(Card, ranks, map(Suit, suits))]
                counts[rank_wild(cards, DEUCES).category] += hands * comb(4, deuces)
    assert [counts[category] for category in sorted(Category, reverse=True)] == [
        *(672, 2_552, 31_552, 12_672, 14_472),
        *(62_232, 355_080, 95_040, 1_225_008, 799_680),
    ]


@pytest.mark.parametrize(
    ("cards", "category", "ranks"),
    [
        ("Ah 9h 7h 4h 2c", Category.FLUSH, (14, 13, 9, 7, 4)),
        ("7h 2c", Category.PAIR, (7,)),
        ("2h 2c", Category.PAIR, (14,)),
        ("9h 8h 7h 2c", Category.PAIR, (9, 8, 7)),
    ],
)
def test_a_flush_has_five_ranks_and_upcards_make_only_sets(cards, category, ranks):
    assert rank_wild(parse_cards(cards), DEUCES) == Ranking(category, ranks)


@pytest.mark.parametrize(
    ("face_up", "wild"),
    [("5c 9d", {12}), ("Qc 9d 5c", {12, 9}), ("Qc 9d Qh", {12}), ("Qc Qd 4s", {12, 4})],
)
def test_the_rank_after_the_last_queen_is_wild(face_up, wild):
    assert VARIANTS["queen"].wilds.after(parse_cards(face_up)) == wild
