from collections import Counter
from random import Random

from core.computer.simple import choose
from core.poker import ACTIONS, Hand, Setup, Street, shuffled
from tests.core.poker.stacked import TEN_TWENTY, deal, on, play


def usual_choice(hand):
    rng = Random(1)
    kinds = Counter(choose(hand.seat_view(hand.actor), rng).kind for _ in range(50))
    return kinds.most_common(1)[0][0]


def test_it_plays_whole_hands_with_every_kind_of_legal_action():
    rng, kinds = Random(1), set()
    for _ in range(100):
        stacks = tuple(rng.randint(1, 200) for _ in range(rng.randint(2, 8)))
        hand = Hand.deal(Setup(stacks, TEN_TWENTY), shuffled(rng))
        while hand.actor is not None:
            action = choose(hand.seat_view(hand.actor), rng)
            assert action in hand.legal_actions
            assert action.kind != "fold" or hand.default_action.kind == "fold"
            kinds.add(action.kind)
            hand = hand.act(action)
    assert kinds == set(ACTIONS)


def test_it_raises_with_three_of_a_kind():
    assert usual_choice(play(deal("Ad Kc 2c", "8d 8h 8c"), "complete")) == "raise"


def test_it_calls_with_three_to_a_flush():
    assert usual_choice(play(deal("Ad Kc 2c", "3h 6h 9h"), "complete")) == "call"


def test_it_folds_a_pair_to_a_better_one_showing():
    hand = on(Street.FIFTH, "2c 3c Ad Ah 9s", "4d 4h 8c Js Kh")
    assert usual_choice(play(hand, "bet")) == "fold"
