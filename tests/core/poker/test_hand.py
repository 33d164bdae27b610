"""What holds for every hand, tried on seeded random ones with short stacks and odd house rules."""

import doctest
import re
from contextlib import suppress
from dataclasses import fields, is_dataclass
from itertools import product
from pathlib import Path
from random import Random

import pytest

from core.poker import ACTIONS, DECK, VARIANTS, Card, Hand, HouseRules, Setup, Stakes, shuffled
from core.refusal import Refusal

LONGEST_HAND = 5 * 8 * 14  # streets, players, and turns for six full bets and eight all-ins


def random_hand(seed):
    """Return each state of one hand in turn."""
    rng = Random(seed)
    rules = HouseRules(
        rng.random() < 0.5, rng.random() < 0.8, rng.randint(1, 5), rng.random() < 0.3
    )
    stakes = rng.choice([Stakes.of(10, 20), Stakes.of(2, 2), Stakes.of(15, 45, ante=0, bring_in=4)])
    variant = list(VARIANTS.values())[seed % len(VARIANTS)]
    players = rng.randint(2, variant.seats)
    stacks = [rng.randint(1, rng.choice([8, 60, 600])) for _ in range(players)]
    states = [Hand.deal(Setup(tuple(stacks), stakes, rules, variant), shuffled(rng))]
    while (hand := states[-1]).legal_actions and len(states) < LONGEST_HAND:
        weights = [1 if action.kind == "fold" else 6 for action in hand.legal_actions]
        states.append(hand.act(*rng.choices(hand.legal_actions, weights)))
    return states


@pytest.fixture(scope="module")
def hands():
    return [random_hand(seed) for seed in range(450)]


def cards_in(value):
    """Return every card that can be reached from a value."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


def hole_cards(hand, position):
    """Work out the down cards afresh, so that the engine is not its own witness."""
    held = hand.cards.held[position]
    first = held[: 1 if hand.setup.variant.name == "five" else 2]
    extras = [card for owner, card in hand.cards.extras if owner == position]
    return {*first, *extras, *(() if hand.setup.rules.seventh_up else held[6:])}


def test_a_hand_has_an_actor_until_it_ends_and_it_does_end(hands):
    for *playing, last in hands:
        assert all(hand.actor is not None and not hand.outcome for hand in playing)
        assert last.outcome
        assert last.actor is None


def test_chips_are_conserved_however_the_hand_ends(hands):
    for states in hands:
        chips = sum(states[0].setup.stacks)
        for view in (hand.public_view() for hand in states[:-1]):
            assert view.pot + sum(board.stack for board in view.boards) == chips
            assert min(board.stack for board in view.boards) >= 0
        for ended in (states[-1], states[len(states) // 2].dealt_out()):
            assert sum(ended.outcome.stacks) == chips


def test_no_view_holds_a_card_that_its_viewer_may_not_see(hands):
    for hand in (hand for states in hands[:90] for hand in states):
        positions = range(len(hand.setup.stacks))
        still_in = [position for position in positions if hand.is_in(position)]
        showing = still_in if hand.outcome and len(still_in) > 1 else []
        hidden = set(hand.cards.stub).union(
            *(hole_cards(hand, position) for position in positions if position not in showing)
        )
        viewer = len(hand.moves) % len(positions)

        assert cards_in(hand.public_view()) == set(DECK) - hidden
        assert cards_in(hand.seat_view(viewer)) == set(DECK) - hidden | hole_cards(hand, viewer)


def test_a_repr_that_reaches_a_log_shows_no_hidden_card(hands):
    for hand in (states[len(states) // 2] for states in hands[:90]):
        logged = repr((hand, hand.cards, hand.seat_view(0)))
        for card in set(DECK) - cards_in(hand.public_view()):
            assert not re.search(rf"\b{card.code}\b|{card}", logged)


def test_every_word_means_a_legal_action_or_is_refused(hands):
    for hand in (hand for states in hands[:40] for hand in states):
        meant = set()
        amounts = {None, 7, *(action.amount for action in hand.legal_actions)}
        for kind, amount in product(ACTIONS, amounts):
            with suppress(Refusal):
                meant.add(hand.choose(kind, amount))
        assert meant == set(hand.legal_actions)


def test_the_setup_the_deck_and_the_moves_rebuild_a_hand(hands):
    for *_, last in hands[:90]:
        hand = Hand.deal(last.setup, last.deck)
        for move in last.moves:
            hand = hand.act(move.action)
        assert hand == last


def test_the_hand_in_the_docs_plays_as_written():
    page = Path(__file__).parents[3] / "docs" / "rules.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
