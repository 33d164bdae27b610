import pytest

from core.poker import BigBetTooSmall, BringInTooBig, HouseRules, Setup, Stakes, StakesTooSmall


@pytest.mark.parametrize(("small_bet", "ante", "bring_in"), [(10, 2, 5), (19, 3, 9), (2, 1, 1)])
def test_the_ante_is_a_fifth_and_the_bring_in_half_of_the_small_bet(small_bet, ante, bring_in):
    assert Stakes.of(small_bet, 40) == Stakes(small_bet, 40, ante, bring_in)


def test_the_ante_and_the_bring_in_can_be_set():
    assert Stakes.of(10, 20, ante=0, bring_in=3) == Stakes(10, 20, 0, 3)


@pytest.mark.parametrize(
    ("stakes", "refusal"),
    [
        ((1, 2), StakesTooSmall()),
        ((10, 20, 2, 0), StakesTooSmall()),
        ((10, 9), BigBetTooSmall(10)),
        ((10, 20, 2, 10), BringInTooBig(10)),
    ],
)
def test_stakes_that_cannot_be_played_are_refused(stakes, refusal):
    with pytest.raises(type(refusal)) as refused:
        Stakes.of(*stakes)
    assert refused.value == refusal


@pytest.mark.parametrize("stacks", [(100,), (100,) * 9, (100, 0)])
def test_a_hand_takes_two_to_eight_players_with_chips(stacks):
    with pytest.raises(ValueError, match="two to eight"):
        Setup(stacks, Stakes.of(10, 20))


@pytest.mark.parametrize("raises", [0, 6])
def test_a_house_allows_one_to_five_raises(raises):
    with pytest.raises(ValueError, match="max_raises"):
        HouseRules(max_raises=raises)
