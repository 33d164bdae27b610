from random import Random

import pytest

from core.history import History, IllegalAction, replay
from core.history.refusals import WrongBringIn, WrongOpener
from core.history.writing import fields_of
from core.poker import DECK, VARIANTS, Hand, HouseRules, Setup, Stakes, WrongAmount
from tests.core.history.recorded import hand

STAKES = {"antes": [1] * 3, "bring_in": 2, "small_bet": 4, "big_bet": 8}
LIMPED = ["p1 pb", "p2 cc", "p3 cc"]


def replayed(*actions, **fields):
    return replay(
        History.from_fields(hand(*actions, **STAKES | {"starting_stacks": [50] * 3} | fields))
    )


def rule_broken(*actions, **fields):
    with pytest.raises(IllegalAction) as refused:
        replayed(*actions, **fields)
    assert refused.value.number == len(actions)
    return refused.value.rule


def dealt(cards):
    return [f"d dh p{player} {held}" for player, held in enumerate(cards.split(), start=1)]


def doors(cards):
    return dealt(" ".join(f"????{door}" for door in cards.split()))


def test_a_player_who_folds_at_once_needs_no_cards():
    actions = [*dealt("?????? AsKs2c QhQd9s"), "p2 pb", "p3 cbr 4", "p1 f", "p2 f"]
    assert replayed(*actions, variant="F7S/8").stacks == (49, 47, 54)


@pytest.mark.parametrize("variant", ["F7S", "FR", "F7S/8"])
def test_an_unknown_door_card_may_bring_in(variant):
    actions = [*doors("5c 9d ??"), "p3 pb", "p1 f", "p2 f"]
    assert replayed(*actions, variant=variant).stacks == (49, 49, 52)


@pytest.mark.parametrize(
    ("variant", "cards", "opener"),
    [
        ("F7S", "?????? ????3c ????9s", "p3"),
        ("F7S", "?????? ????2c ????9s", "p1"),
        ("F7S", "?????? ????2d 2c??9s", "p1"),
        ("FR", "?????? ????Ks ????9s", "p1"),
    ],
)
def test_a_bring_in_that_no_card_explains_is_refused(variant, cards, opener):
    assert rule_broken(*dealt(cards), f"{opener} pb", variant=variant) == WrongBringIn(1)


def test_an_unknown_door_card_can_win_a_tie_by_position():
    assert replayed(*doors("?? 2c 9s"), "p1 pb", _bring_in_tie="position").moves


def test_the_bring_in_may_pass_on_from_an_unknown_card_that_is_all_in():
    assert replayed(*doors("?? 9s 3c"), "p2 pb", starting_stacks=[1, 50, 50]).moves


def test_an_unknown_upcard_opens_a_later_street_only_if_it_could_be_best():
    third = [*doors("?? 8c 9c"), *LIMPED]
    assert replayed(*third, *dealt("Td 8d 3h"), "p1 cc").moves
    assert rule_broken(*third, *dealt("7d 8d 3h"), "p1 cc") == WrongOpener(1)
    assert rule_broken(*third, *dealt("Td 8d 3h"), "p3 cc") == WrongOpener(1)


def test_an_unknown_upcard_explains_a_big_bet_only_if_it_could_make_a_pair():
    fourth = [*doors("?? 8c 9c"), *LIMPED, *dealt("4d Ad 3h")]
    assert replayed(*fourth, "p1 cbr 8").moves
    assert rule_broken(*fourth, "p2 cbr 8") == WrongAmount((4,))
    assert rule_broken(*fourth, "p1 cbr 8", _open_pair=False) == WrongAmount((4,))


def test_a_door_card_that_is_shown_later_is_not_unknown():
    with pytest.raises(IllegalAction, match="WrongBringIn"):
        replayed(*doors("?? 8c 9c"), "p1 pb", "p2 f", "p3 f", "p1 sm AsAdAh")


@pytest.mark.parametrize("seed", range(90))
def test_hiding_the_cards_of_those_who_fold_changes_no_result(seed):
    rng = Random(seed)
    stacks = tuple(rng.choice([1, 3, 9, 80, 80, 80]) for _ in range(rng.randint(2, 8)))
    rules = HouseRules(bring_in_by_suit=rng.random() < 0.5)
    setup = Setup(stacks, Stakes(4, 8, 1, 2), rules, rng.choice(list(VARIANTS.values())))
    played = Hand.deal(setup, rng.sample(DECK, len(DECK)))
    while not played.outcome:
        played = played.act(rng.choice(played.legal_actions + played.legal_actions[1:2] * 3))
    folded = [held for p, held in enumerate(played.cards.held) if not played.is_in(p)]
    hidden = {card for held in folded for card in held if rng.random() < 0.7}
    fields = fields_of(played, set(DECK) - hidden)
    result = replay(History.from_fields(fields))
    assert result.moves == played.moves
    # A hidden upcard may have set the wild rank. Then no pot is awarded, rather than a wrong one.
    if result.outcome or not played.setup.variant.wilds.followed:
        assert result.stacks == played.outcome.stacks
