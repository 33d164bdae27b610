import random
import tomllib

import pytest

from core.history import History, IllegalAction, refusals, replay, writing
from core.poker import DECK, VARIANTS, Fold, Hand, HouseRules, Setup, Stakes
from tests.core.history.recorded import ALL_IN, hand
from tests.shared import hands_in

FOURS = ["d dh p1 AdAc2c", "d dh p2 KdKc4c", "d dh p3 QdQc4d"]
EXTRAS = ["d dh p2 Kh", "d dh p3 Qh"]


def replayed(variant, *actions, **fields):
    return replay(History.from_fields(hand(*actions, variant=variant, **fields)))


def runout(*streets):
    return [f"d dh p{p} {card}" for each in streets for p, card in enumerate(each.split(), 1)]


def played(variant, chance):
    players = chance.choice([2, 3, variant.seats, variant.seats])
    stacks = tuple(chance.choice([9, 40, 500]) for _ in range(players))
    rules = HouseRules(seventh_up=chance.random() < 0.3)
    game = Hand.deal(Setup(stacks, Stakes(10, 20, 2, 5), rules, variant), chance.sample(DECK, 52))
    folding = chance.choice([0, 0.2])
    while not game.outcome:
        staying = [action for action in game.legal_actions if action != Fold()]
        game = game.act(chance.choice(game.legal_actions if chance.random() < folding else staying))
    return game


def test_recorded_home_games_replay_to_the_chip():
    for name, fields in hands_in("corners-home-games.phhs").items():
        stacks = tuple(fields.pop("finishing_stacks"))
        assert replay(History.from_fields(fields)).outcome.stacks == stacks, name


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_written_hand_replays_to_the_same_moves_and_pots(variant):
    chance = random.Random(16)
    for _ in range(25):
        game = played(variant, chance)
        text = writing.as_table(1, writing.fields_of(game, DECK))
        result = replay(History.from_fields(tomllib.loads(text)["1"]))
        assert (result.moves, result.outcome.pots) == (game.moves, game.outcome.pots)
        assert result.stacks == game.outcome.stacks


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_down_cards_named_only_by_a_show_replay_alike(variant):
    chance = random.Random(17)
    for _ in range(25):
        game = played(variant, chance)
        full = writing.fields_of(game, DECK)
        deals = writing.fields_of(game, game.cards.face_up)["actions"]
        actions = [a if " sm " in a else b for a, b in zip(full["actions"], deals, strict=True)]
        result = replay(History.from_fields(full | {"actions": actions}))
        assert result.outcome.stacks == game.outcome.stacks


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_betting_is_believed_where_upcards_are_unknown(variant):
    chance = random.Random(18)
    for _ in range(15):
        game = played(variant, chance)
        fields = writing.fields_of(game, chance.sample(DECK, 42))
        turns = [
            n
            for n, action in enumerate(fields["actions"])
            if action[0] == "p" and " sm" not in action
        ]
        fields["actions"] = fields["actions"][: max(turns, default=-1) + 1]
        assert replay(History.from_fields(fields)).moves == game.moves


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        ([*FOURS, "p1 pb"], refusals.DealUnfinished),
        ([*FOURS, EXTRAS[0], "p1 pb"], refusals.DealUnfinished),
        ([*FOURS[:2], EXTRAS[0]], refusals.CardNotDue),
        ([*FOURS, EXTRAS[1]], refusals.CardNotDue),
        ([*FOURS, "d dh p1 Kh"], refusals.CardNotDue),
        ([*FOURS, *EXTRAS, "d dh p2 7h"], refusals.CardNotDue),
        ([FOURS[0], "d dh p2 KdKc4cKh"], refusals.CardNotDue),
        ([*FOURS, "d dh p2 Ad"], refusals.DuplicateCard),
    ],
)
def test_an_extra_card_has_one_place(actions, rule):
    with pytest.raises(IllegalAction) as refused:
        replayed("F7S/BB", *actions)
    assert (refused.value.number, type(refused.value.rule)) == (len(actions), rule)


def test_baseball_refuses_eight_players():
    with pytest.raises(refusals.TooManyForGame):
        replayed("F7S/BB", starting_stacks=[9] * 8, antes=[1] * 8)


def test_extra_cards_go_on_after_an_early_muck_and_show():
    rest = ["d dh p2 4h", "d dh p3 5h", "d dh p2 Ks"]
    rest += [
        f"d dh p{2 + n % 2} {card}" for n, card in enumerate(["7d", "8d", "Js", "Ts", "4s", "2d"])
    ]
    result = replayed("F7S/BB", *FOURS, *EXTRAS, *ALL_IN, "p1 sm", "p2 sm -", *rest)
    assert result.outcome.stacks == (0, 31, 88)


def test_a_mucked_spade_takes_no_half():
    doors = ["d dh p1 As3c2c", "d dh p2 KdKc8c", "d dh p3 2sQc9c"]
    cards = [*doors, *ALL_IN, *runout("Jh 6h 5h", "9d 3d 3s", "7s Js Ts", "4h 2h 7d")]
    assert replayed("F7S/CH", *cards).stacks == (10, 16, 93)
    assert replayed("F7S/CH", *cards, "p1 sm").stacks == (0, 16, 103)


def test_no_pot_is_awarded_while_the_card_after_the_queen_is_unknown():
    doors = ["d dh p1 AdAc2c", "d dh p2 KdKc8c", "d dh p3 5d6c9c"]
    cards = [*doors, *ALL_IN, *runout("Qh ?? 5h", "9d 3d 3s", "7s Js Ts", "4h 2h 2d")]
    assert replayed("F7S/FQ", *cards, "p2 sm -").outcome is None
    assert replayed("F7S/FQ", *cards, "p2 sm KdKc8c7h3dJs2h").wild == {12, 7}
