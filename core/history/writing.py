"""A finished hand as PHH fields."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

import tomli_w

from core.poker import BringIn, Card, Fold, Hand, HouseRules, Move, Street, Wager


def fields_of(hand: Hand, known: Collection[Card]) -> dict[str, Any]:
    """Describe a hand with its `known` cards, and `??` for the rest."""
    setup, stakes = hand.setup, hand.setup.stakes
    assert hand.outcome is not None
    return {
        "variant": setup.variant.code,
        "ante_trimming_status": True,
        "antes": [stakes.ante] * len(setup.stacks),
        "bring_in": stakes.bring_in,
        "small_bet": stakes.small_bet,
        "big_bet": stakes.big_bet,
        "starting_stacks": list(setup.stacks),
        "actions": list(_actions(hand, known)),
        "finishing_stacks": list(hand.outcome.stacks),
        **dict(_house_rules(setup.rules)),
        **({"_abandoned": True} if hand.abandoned else {}),
    }


def as_table(number: int, hand: Mapping[str, Any]) -> str:
    """Return one hand of a `.phhs` file."""
    return tomli_w.dumps({str(number): hand}) + "\n"


def _actions(hand: Hand, known: Collection[Card]) -> Iterator[str]:
    def codes(cards: Iterable[Card]) -> str:
        return "".join(card.code if card in known else "??" for card in cards)

    pattern, extras = hand.cards.pattern, iter(hand.cards.extras)
    as_dealt: list[list[Card]] = [[] for _ in hand.cards.held]
    for street in pattern.streets:
        own = (held[pattern.dealt_on(street)] for held in hand.cards.held)
        deals = [(position, cards) for position, cards in enumerate(own) if cards]
        if street < Street.SEVENTH:
            earned = sum(cards[-1].rank == pattern.bonus for _, cards in deals)
            deals += [(position, (card,)) for position, card in islice(extras, earned)]
        for position, cards in deals:
            as_dealt[position] += cards
            yield f"d dh p{position + 1} {codes(cards)}"
        if street is Street.SEVENTH and hand.cards.common:
            yield f"d db {hand.cards.common.code}"
        yield from (_move(move) for move in hand.moves if move.street is street)
    for shown in hand.outcome.showdown if hand.outcome else ():
        yield f"p{shown.position + 1} sm {codes(as_dealt[shown.position])}"


def _move(move: Move) -> str:
    match move.action:
        case Fold():
            verb = "f"
        case BringIn():
            verb = "pb"
        case Wager(amount=total):
            verb = f"cbr {total}"
        case _:
            verb = "cc"
    return f"p{move.position + 1} {verb}"


def _house_rules(rules: HouseRules) -> Iterator[tuple[str, object]]:
    usual = HouseRules()
    if not rules.bring_in_by_suit:
        yield "_bring_in_tie", "position"
    if not rules.open_pair:
        yield "_open_pair", False
    if rules.max_raises != usual.max_raises:
        yield "_max_raises", rules.max_raises
    if rules.seventh_up:
        yield "_seventh_card", "up"
