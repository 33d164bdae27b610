"""A player's own cards."""

from bot.locales import Words
from bot.names import club_name
from bot.screen import Screen
from bot.screens.hand_names import hand_name
from bot.screens.phrases import cards_text
from bot.text import Text, lines
from core.room.views import CardsView


def cards_screen(view: CardsView, words: Words) -> Screen:
    title = words("cards-title", number=view.hand, club=club_name(words, view.club))
    return Screen(lines(title.bold(), cards_lines(view, words)), owner=view.owner)


def cards_lines(view: CardsView, words: Words) -> Text:
    seat, public = view.seat, view.seat.public
    return lines(
        words("cards-down", cards=Text.of(cards_text(seat.hole)).bold()),
        words("cards-up", cards=cards_text(public.boards[seat.position].upcards)),
        words("hand-common-card", card=str(public.common)) if public.common else None,
        words("cards-held", hand=Text.of(hand_name(words, seat.ranking))),
    )
