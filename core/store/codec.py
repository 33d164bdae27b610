"""Values as JSON. A field added to a stored class needs a default, or a migration."""

from functools import lru_cache
from typing import Any

import orjson
from cattrs.preconf.orjson import make_converter
from cattrs.strategies import configure_tagged_union

from core.poker import (
    ACTIONS,
    VARIANTS,
    Card,
    Hand,
    Low,
    Ranking,
    SealedDeck,
    Setup,
    Strength,
    Variant,
    low_of,
    parse_cards,
)
from core.room.state.news import News

codec = make_converter()


def dumps(value: object) -> str:
    return codec.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()


codec.register_unstructure_hook(Card, lambda card: card.code)
codec.register_structure_hook(Card, lambda code, _: Card.parse(code))
codec.register_unstructure_hook(Variant, lambda variant: variant.name)
codec.register_structure_hook(Variant, lambda name, _: VARIANTS[name])
codec.register_unstructure_hook(Ranking, lambda ranking: ranking.score)
codec.register_structure_hook(Ranking, lambda score, _: Ranking.from_score(score))


codec.register_unstructure_hook(Low, lambda low: low.ranks)
codec.register_structure_hook(Low, lambda ranks, _: low_of(ranks))
codec.register_structure_hook(
    Strength, lambda data, _: low_of(data) if isinstance(data, list) else Ranking.from_score(data)
)


@lru_cache(maxsize=4096)  # A table is saved at every action, and with it the same three decks.
def _codes(cards: tuple[Card, ...]) -> str:
    return "".join([card.code for card in cards])


codec.register_unstructure_hook(SealedDeck, lambda d: [d.seal, _codes(d.cards), d.secret])
codec.register_structure_hook(SealedDeck, lambda d, _: SealedDeck(d[0], parse_cards(d[1]), d[2]))


def _hand_to_json(hand: Hand) -> dict[str, Any]:
    return {
        "setup": codec.unstructure(hand.setup),
        "deck": _codes(hand.deck),
        "actions": [(move.action.kind, move.action.amount) for move in hand.moves],
        "abandoned": hand.abandoned,
    }


def _hand_from_json(data: dict[str, Any], _: object) -> Hand:
    hand = Hand.deal(codec.structure(data["setup"], Setup), parse_cards(data["deck"]))
    for kind, amount in data["actions"]:
        hand = hand.act(ACTIONS[kind](amount))
    return hand.dealt_out() if data["abandoned"] else hand


codec.register_unstructure_hook(Hand, _hand_to_json)
codec.register_structure_hook(Hand, _hand_from_json)
configure_tagged_union(News, codec)
