from random import Random

import pytest

from core.poker import DECK, Card, Suit, draw_for_dealer, parse_cards, shuffled


def test_a_card_has_a_code_for_files_and_a_face_for_people():
    ten = Card.parse("Th")
    assert (ten.rank, ten.suit, ten.code, f"{ten}") == (10, Suit.HEARTS, "Th", "10♥")


@pytest.mark.parametrize("codes", ["1s", "Kx", "KsT", "??"])
def test_what_is_not_a_card_is_not_parsed(codes):
    with pytest.raises(ValueError, match="not a card"):
        parse_cards(codes)


def test_a_shuffle_reorders_the_52_cards_as_its_generator_decides():
    deck = shuffled(Random(1))
    assert len(set(deck)) == 52
    assert sorted(deck) == list(DECK)
    assert deck == shuffled(Random(1)) != shuffled(Random(2))


def test_the_lowest_card_deals_with_aces_high_and_suits_breaking_ties():
    assert draw_for_dealer(parse_cards("Ac 3s 3d 3h")) == 2
