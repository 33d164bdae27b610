"""A player's own cards, alone or under the table that they play from their private chat."""

from bot.locales import Words
from bot.names import club_name
from bot.screen import CAPTION_LIMIT, Screen
from bot.screens.audience import Audience
from bot.screens.buttons import hand_buttons
from bot.screens.detail import fitted
from bot.screens.hand import hand_text
from bot.screens.hand_names import hand_name
from bot.screens.phrases import cards_text
from bot.screens.pictures import cards_picture, table_picture
from bot.text import Text, lines, paragraphs
from core.room.display.views import CardsView, OwnTableView


def cards_screen(view: CardsView, words: Words, *, veiled: bool) -> Screen:
    """Veil the cards of a message that arrives unasked, for it may appear on a lock screen."""
    seat, public = view.seat, view.seat.public
    down, held = _secrets(view, words, veiled=veiled)
    text = lines(
        words("cards-title", number=view.hand, club=club_name(words, view.club)).bold(),
        down,
        words("cards-up", cards=cards_text(public.boards[seat.position].upcards)),
        words("hand-common-card", card=str(public.common)) if public.common else None,
        held,
    )
    return Screen(text, picture=cards_picture(words, seat), veiled=veiled, owner=view.owner)


def own_table_screen(view: OwnTableView, audience: Audience) -> Screen:
    words, hand, position = audience.words, view.table.hand, view.cards.seat.position
    assert hand is not None
    nudge = hand.calling is not None
    # Whoever has acted has the chat open, and is spared a tap after every edit.
    acted = any(
        move.position == position and number not in hand.timed_out
        for number, move in enumerate(hand.public.moves)
    )
    cards = lines(*_secrets(view.cards, words, veiled=nudge or not (acted or view.table.solo)))
    title = words("nudge", club=club_name(words, view.cards.club)).bold() if nudge else None
    room_left = CAPTION_LIMIT - len(cards) - len(title or "") - len("\n\n") * 2
    table = fitted(lambda level: hand_text(view.table, audience, level), room_left)
    return Screen(
        paragraphs(title, table, cards),
        hand_buttons(words, view.table, hand, position),
        table_picture(words, hand),
        loud=nudge,
        owner=view.cards.owner,
    )


def _secrets(view: CardsView, words: Words, *, veiled: bool) -> tuple[Text, Text]:
    hole = Text.of(cards_text(view.seat.hole)).bold()
    held = Text.of(hand_name(words, view.seat.ranking, view.seat.low))
    if veiled:
        hole, held = hole.spoiler(), held.spoiler()
    return words("cards-down", cards=hole), words("cards-held", hand=held)
