from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from pokerkit import StandardHighHand

from core.poker import DECK, Category, Ranking, best_five, parse_cards, rank


@pytest.mark.parametrize(
    ("cards", "category", "ranks", "five"),
    [
        ("Ks", Category.HIGH_CARD, (13,), "Ks"),
        ("7d 7h", Category.PAIR, (7,), "7d 7h"),
        ("7d 7h 7s 7c", Category.QUADS, (7,), "7d 7h 7s 7c"),
        ("7d Kh 4s 4c Kd 7c 2h", Category.TWO_PAIR, (13, 7, 4), "Kh Kd 7d 7c 4s"),
        ("9d 9h 9s 2c Kd 7c 3h", Category.TRIPS, (9, 13, 7), "9d 9h 9s Kd 7c"),
        ("Ad 2h 3s 4c 5d Kc Kh", Category.STRAIGHT, (5,), "5d 4c 3s 2h Ad"),
        ("Qd Kh As 2c 3d", Category.HIGH_CARD, (14, 13, 12, 3, 2), "As Kh Qd 3d 2c"),
        ("5h 6h 7h 8h 9s Kh 2h", Category.FLUSH, (13, 8, 7, 6, 5), "Kh 8h 7h 6h 5h"),
        ("3d 3h 3s Jc Jd Jh Ah", Category.FULL_HOUSE, (11, 3), "Jc Jd Jh 3d 3h"),
        ("6s 5h 4h 3h 2h Ah Kh", Category.STRAIGHT_FLUSH, (5,), "5h 4h 3h 2h Ah"),
    ],
)
def test_the_best_five_cards_decide(cards, category, ranks, five):
    assert rank(parse_cards(cards)) == Ranking(category, ranks)
    assert best_five(parse_cards(cards)) == parse_cards(five)


def test_all_five_card_hands_fall_into_the_known_counts():
    rankings = Counter(map(rank, combinations(DECK, 5)))
    categories = Counter()
    for ranking, hands in rankings.items():
        categories[ranking.category] += hands

    known = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40, 0]
    assert [categories[category] for category in Category] == known
    assert len(rankings) == 7_462
    assert sorted(rankings) == sorted(rankings, key=lambda ranking: ranking.score)
    assert all(Ranking.from_score(ranking.score) == ranking for ranking in rankings)


def test_seven_card_hands_are_ordered_as_pokerkit_orders_them():
    rng = Random(7)
    # Cut-down decks make the rare categories common.
    decks = [DECK, DECK[:20] + DECK[-4:], DECK[::2], DECK[:24:2] + DECK[-4:]]
    hands = sorted((rng.sample(deck, 7) for deck in decks for _ in range(250)), key=rank)
    theirs = [StandardHighHand.from_game("".join(card.code for card in cards)) for cards in hands]

    assert {rank(cards).category for cards in hands} == set(Category) - {Category.FIVE_OF_A_KIND}
    assert all(rank(best_five(cards)) == rank(cards) for cards in hands)
    assert theirs == sorted(theirs)
    assert [a == b for a, b in pairwise(theirs)] == [rank(a) == rank(b) for a, b in pairwise(hands)]
