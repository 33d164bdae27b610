"""What the strongest computer would do in a player's place. It fits an alert."""

from bot.locales import Words
from bot.screen import Screen
from bot.text import Text, lines
from core.computer.strong import Advice
from core.poker import SeatView
from core.room.ids import PlayerId


def hint_screen(words: Words, advice: Advice, view: SeatView, owner: PlayerId) -> Screen:
    action, spot = advice.action, advice.spot
    chance = "hint-share" if view.public.variant.split else "hint-chance"
    price = words("hint-price", price=spot.price, percent=round(100 * spot.odds))
    text = lines(
        words(chance, percent=round(100 * advice.equity)),
        price if spot.price else words("hint-no-price") if view.public.moves else None,
        Text.of(
            words(f"button-{action.kind}", amount=action.amount).bold(),
            ": ",
            words(f"reason-{advice.reason.replace('_', '-')}"),
        ),
    )
    return Screen(text, owner=owner)
