"""The cards that a history has named, and a deck that would deal them."""

from collections.abc import Iterable
from contextlib import suppress

from core.history.notation import BettingStep, Cards, DealCommon, DealTo, Show, Step
from core.history.refusals import CardNotDue, CardNotHeld, DuplicateCard
from core.poker import DECK, Card, Street
from core.refusal import Refusal


class Sightings:
    """Who holds what, as far as the steps noted so far have said."""

    def __init__(self, players: int) -> None:
        self.held: list[list[Card | None]] = [[] for _ in range(players)]
        self.common: list[Card | None] = []
        self._named: set[Card] = set()
        self._cards_at_fold: dict[int, int] = {}

    @classmethod
    def in_hindsight(cls, players: int, steps: Iterable[Step]) -> "Sightings":
        """Return all that a history tells, up to any step that contradicts an earlier one."""
        sightings = cls(players)
        with suppress(Refusal):
            for step in steps:
                sightings.note(step)
        return sightings

    def note(self, step: Step) -> None:
        if isinstance(step, BettingStep):
            if step.verb == "fold":
                self._cards_at_fold.setdefault(step.position, len(self.held[step.position]))
        elif isinstance(step, DealTo):
            self._deal(self.held[step.position], step.cards)
        elif isinstance(step, DealCommon):
            self._deal(self.common, step.cards)
        elif isinstance(step, Show):
            self._reveal(self.held[step.position], step.cards)

    def cards(self, position: int) -> Cards:
        """Return every card that plays for a position."""
        return (*self.held[position], *self.common)

    def showing(self, position: int, street: Street) -> Cards:
        """Return the upcards that decide who opens a street."""
        return tuple(self.held[position][2 : min(street, Street.SIXTH)])

    def unnamed(self) -> list[Card]:
        """Return the cards that an unknown one could be."""
        return [card for card in DECK if card not in self._named]

    def in_dealing_order(self) -> Cards:
        """Return the cards as they left the deck, with `None` wherever the history is silent."""
        order: list[Card | None] = []
        for index in range(Street.SIXTH if self.common else Street.SEVENTH):
            for position, held in enumerate(self.held):
                if index < self._cards_at_fold.get(position, Street.SEVENTH):
                    order.append(held[index] if index < len(held) else None)
        return tuple((order + self.common + [None] * len(DECK))[: len(DECK)])

    def deck(self) -> tuple[Card, ...]:
        """Return a deck that deals these cards, and spare ones in place of the unknown."""
        order = self.in_dealing_order()
        named = set(order)
        spare = (card for card in DECK if card not in named)
        return tuple([card or next(spare) for card in order])

    def _deal(self, held: list[Card | None], cards: Cards) -> None:
        if len(held) + len(cards) > Street.SEVENTH:
            raise CardNotDue()
        held += map(self._name, cards)

    def _name(self, card: Card | None) -> Card | None:
        if card in self._named:
            raise DuplicateCard(card.code)
        if card:
            self._named.add(card)
        return card

    def _reveal(self, held: list[Card | None], shown: Cards) -> None:
        """Put each new card in its own place if that is unknown, or else in the first that is."""
        for index, card in enumerate(shown):
            if card and card in shown[:index]:
                raise DuplicateCard(card.code)
            if not card or card in held or card in self.common:
                continue
            unknown = [place for place, known in enumerate(held) if not known]
            if not unknown:
                raise CardNotHeld(card.code)
            held[index if index in unknown else unknown[0]] = self._name(card)
