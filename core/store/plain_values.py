"""The converter between values and JSON, and how it writes cards, rankings and decks."""

from cattrs.preconf.orjson import make_converter

from core.poker import (
    VARIANTS,
    Card,
    Low,
    Ranking,
    SealedDeck,
    Strength,
    Variant,
    low_of,
    parse_cards,
)

converter = make_converter()


def codes(cards: tuple[Card, ...]) -> str:
    return "".join([card.code for card in cards])


converter.register_unstructure_hook(Card, lambda card: card.code)
converter.register_structure_hook(Card, lambda code, _: Card.parse(code))
converter.register_unstructure_hook(Variant, lambda variant: variant.name)
converter.register_structure_hook(Variant, lambda name, _: VARIANTS[name])
converter.register_unstructure_hook(Ranking, lambda ranking: ranking.score)
converter.register_structure_hook(Ranking, lambda score, _: Ranking.from_score(score))
converter.register_unstructure_hook(Low, lambda low: low.ranks)
converter.register_structure_hook(Low, lambda ranks, _: low_of(ranks))
converter.register_structure_hook(
    Strength, lambda data, _: low_of(data) if isinstance(data, list) else Ranking.from_score(data)
)
converter.register_unstructure_hook(SealedDeck, lambda d: [d.seal, codes(d.cards), d.secret])
converter.register_structure_hook(
    SealedDeck, lambda d, _: SealedDeck(d[0], parse_cards(d[1]), d[2])
)
