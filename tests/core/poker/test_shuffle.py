from collections import Counter
from random import Random

from core.poker import DECK, SealedDeck
from core.poker.shuffle import cut_key, dealing_order

CUTS = 5_200


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum(n * n for n in counts.values()) / expected - sum(counts.values())


def test_the_cut_favours_no_position_and_no_neighbour():
    seal = SealedDeck.shuffle(Random(1)).seal
    orders = [dealing_order(cut_key(seal, (1, 2), [f"word {n}"])) for n in range(CUTS)]
    places = Counter(pair for order in orders for pair in enumerate(order))
    first_two = Counter((order[0], order[1]) for order in orders)
    # Both have a mean of 2,652 or just under, and a standard deviation of about 73.
    assert 2_430 < chi_squared(places, 52 * 52) < 2_870
    assert 2_430 < chi_squared(first_two, 52 * 51) < 2_870


def test_the_words_and_the_seating_decide_the_order_but_not_who_spoke_first():
    deck = SealedDeck.shuffle(Random(1))
    cut = deck.cut((1, 2), ["a", "b"])
    assert sorted(cut) == sorted(DECK)
    assert cut == deck.cut((1, 2), ["b", "a"])
    assert len({cut, deck.cut((2, 1), ["a", "b"]), deck.cut((1, 2), ["ab"])}) == 3


def test_each_position_has_a_salt_of_its_own_and_a_log_gets_none():
    deck = SealedDeck.shuffle(Random(1))
    assert len({bytes.fromhex(deck.salt(position))[:16] for position in range(52)}) == 52
    assert repr(deck) == f"SealedDeck(seal='{deck.seal}')"
