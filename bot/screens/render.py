"""The screen for each kind of view."""

from bot.screen import Screen
from bot.screens.audience import Audience
from bot.screens.cards import cards_screen
from bot.screens.hand import hand_screen
from bot.screens.lobby import closed_screen, lobby_screen
from core.room.news import TableClosed
from core.room.views import CardsView, TableView, View


def render(view: View, audience: Audience) -> Screen:
    match view:
        case TableView(hand=None):
            return lobby_screen(view, audience)
        case TableView():
            return hand_screen(view, audience)
        case CardsView():
            return cards_screen(view, audience.words)
        case TableClosed():
            return closed_screen(view, audience.words)
