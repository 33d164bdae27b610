"""The buttons under a table."""

from bot.locales import Words
from bot.presses import Press
from bot.screen import Button, Style
from core.poker import Action, Check, Fold, Wager
from core.room.views import HandView, TableView

Row = tuple[Button, ...]


def command_button(words: Words, command: str, target: int, style: Style = Style.PLAIN) -> Button:
    return Button(words.plain(f"button-{command}"), Press(command, target).data, style=style)


def blank(position: int) -> Button:
    return Button("·", Press("blank", argument=str(position)).data, inert=True)


def hand_buttons(words: Words, table: TableView, hand: HandView) -> tuple[Row, ...]:
    """Lay the buttons out on a fixed grid, so that an edit never moves one under a thumb.

    check, call or bring in | bet, complete or raise | fold
    cards                   | join, or the big bet   | leave
    """
    cards, join, leave = (command_button(words, c, table.id) for c in ("cards", "join", "leave"))
    if hand.public.outcome:
        return ((blank(1), blank(2), blank(3)), (cards, join, leave))

    def button(action: Action, style: Style) -> Button:
        press = Press(action.kind, table.id, hand.turn, str(action.amount or ""))
        label = words.plain(f"button-{action.kind}", amount=action.amount)
        return Button(label, press.data, style=style)

    legal = hand.public.legal_actions
    stay = next(action for action in legal if not isinstance(action, Fold | Wager))
    wagers = [button(action, Style.PRIMARY) for action in legal if isinstance(action, Wager)]
    facing_a_bet = Fold() in legal and Check() not in legal
    return (
        (
            button(stay, Style.SUCCESS),
            wagers[0] if wagers else blank(2),
            button(Fold(), Style.DANGER) if facing_a_bet else blank(3),
        ),
        (cards, wagers[1] if len(wagers) > 1 else join, leave),
    )
