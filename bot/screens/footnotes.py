"""The small print under a hand: who is coming and going, and what the table wants to tell them."""

from collections.abc import Iterator

from bot.locales import Words
from bot.names import name_of
from bot.screens.audience import Audience
from bot.screens.detail import Detail
from bot.screens.phrases import game_name, names_text, time_left
from bot.screens.seal import cuts_text, seal_text
from bot.text import Span, Text
from core.poker.public import Street
from core.room.display.views import HandView, TableView


def footnotes(
    table: TableView, hand: HandView, audience: Audience, level: Detail
) -> Iterator[Text | None]:
    words = audience.words
    opening = hand.public.street is Street.THIRD and not hand.public.outcome
    if hand.turn.hand == 1 and opening and not table.solo and level <= Detail.DRAW:
        yield words("hand-draw", name=name_of(words, hand.members[-1]))
    if table.rotation.orbits and level <= Detail.HOSTS_NOTES:
        following = game_name(words, table.rotation.variant(orbits_ahead=1).name)
        yield words("hand-rotation", game=following, hands=table.rotation.hands_left)
    if level <= Detail.BYSTANDERS:
        yield from _bystanders(words, table, hand)
    shut = [s.member for s in table.sitters if s.unreachable and s.member in hand.members]
    if shut and opening and level <= Detail.HINTS:
        names, link = names_text(words, shut), audience.private_chat_link
        if link:
            yield words("hand-no-dm-link", names=names, link=Span(link))
        else:
            yield words("hand-no-dm", names=names)
    if level <= Detail.HOSTS_NOTES:
        yield from hosts_notes(words, table, audience.now)
    if level <= Detail.SEAL and (hand.public.outcome or not table.solo):
        yield seal_text(words, table.next_deck)
    if level <= Detail.CUTS:
        yield cuts_text(words, table.next_deck, names=level <= Detail.CUTTERS)
    if audience.aside and level <= Detail.ASIDE:
        yield audience.aside


def hosts_notes(words: Words, table: TableView, now: float) -> Iterator[Text]:
    if table.closing:
        yield words("table-closing")
    if table.paused_until:
        left = min(table.paused_until - now, table.options.pause_seconds)
        yield words("table-paused", duration=time_left(words, left))


def _bystanders(words: Words, table: TableView, hand: HandView) -> Iterator[Text]:
    staying = [sitter for sitter in table.sitters if not sitter.leaving]
    present = [sitter for sitter in staying if not sitter.sitting_out]
    groups = {
        "hand-leaving": [s.member for s in table.sitters if s.leaving],
        "hand-sitting-out": [s.member for s in staying if s.sitting_out],
        "hand-broke": [s.member for s in present if not s.chips and not table.number],
        "hand-joining": [s.member for s in present if s.chips and s.member not in hand.members],
        "table-waiting": list(table.waiting),
    }
    for message, members in groups.items():
        if members:
            yield words(message, names=names_text(words, members))
