"""Which cards a screen gives away, and which of a hand's cards a reader may know."""

import re
import tomllib
from dataclasses import fields, is_dataclass

from core.poker import DECK, Card
from tests.soak import buttons

SHOWN_CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")
CODED_CARD = re.compile(r"[2-9TJQKA][cdhs]")
LOGGED_CARD = re.compile(rf"{SHOWN_CARD.pattern}|\b(?:{CODED_CARD.pattern})+\b")
CARDS = {name: card for card in DECK for name in (str(card), card.code)}


def shows_too_much(screen, deals, selves):
    """Whether no hand that the screen could be about lets these players see all its cards."""
    text = str(screen.text)
    cards = {CARDS[name] for name in SHOWN_CARD.findall(text)} | set(_cards_in(screen.picture))
    return cards and not any(cards <= _visible(each, selves) for each in _about(screen, deals))


def exports_too_much(document, deals, selves):
    for hand in tomllib.loads(document.content.decode()).values():
        dealt = [action for action in hand["actions"] if " sm " in action or action[0] == "d"]
        codes = [each[-2:] for each in hand["_salts"]] + [each.split()[-1] for each in dealt]
        cards = {CARDS[code] for code in CODED_CARD.findall("".join(codes))}
        if not cards <= _visible(deals[hand["hand"]][hand["table"]], selves):
            return True
    return False


def _about(screen, deals):
    """Return the hand that the buttons name, or else every hand whose number is in the text."""
    if named := [press for press in buttons.presses(screen) if press.turn]:
        return [deals[named[0].turn.hand][named[0].target]]
    numbers = re.findall(r"\d+", SHOWN_CARD.sub("", str(screen.text)))
    return [deal for number in numbers for deal in deals.get(int(number), {}).values()]


def _visible(deal, selves):
    hand = deal.hand
    last_up = 7 if hand.setup.rules.seventh_up else 6
    cards = {card for held in hand.cards.held for card in held[2:last_up]} | {hand.cards.common}
    live = hand.betting.live
    for position, held in enumerate(hand.cards.held):
        shown = hand.outcome and position in live and (len(live) > 1 or deal.revealed)
        if shown or deal.players[position] in selves:
            cards.update(held)
    return cards


def _cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple | frozenset):
        for each in value:
            yield from _cards_in(each)
    elif value is not None and not isinstance(value, str | int) and is_dataclass(value):
        for field in fields(value):
            yield from _cards_in(getattr(value, field.name))
