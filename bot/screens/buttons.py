"""The buttons under a table."""

from bot.locales import Words
from bot.presses import Press
from bot.screen import Button, Style
from core.poker.public import Action, Check, Fold, Wager
from core.room.display.views import HandView, TableView

Row = tuple[Button, ...]


def command_button(words: Words, command: str, target: int, style: Style = Style.PLAIN) -> Button:
    return Button(words.plain(f"button-{command}"), Press(command, target).data, style=style)


def blank(position: int) -> Button:
    return Button("·", Press("blank", argument=str(position)).data, inert=True)


def rebuy_rows(words: Words, table: TableView) -> tuple[Row, ...]:
    broke = not table.number and any(not sitter.chips for sitter in table.sitters)
    return ((command_button(words, "rebuy", table.id, Style.PRIMARY),),) if broke else ()


def hand_buttons(
    words: Words, table: TableView, hand: HandView, reader: int | None = None
) -> tuple[Row, ...]:
    """Lay the buttons out on a fixed grid, so that an edit never moves one under a thumb.

        check, call or bring in | bet, complete or raise | fold
        check/fold | call this | call any | cancel            (in advance)
        cards | join, or the big bet | time | leave
        hint                                                  (in practice)

    In the private chat of the player at position `reader`, only their own turn has a first row.
    """
    if table.solo:
        return _solo_buttons(words, table, hand)
    cards, join, leave = (command_button(words, c, table.id) for c in ("cards", "join", "leave"))
    if table.number:
        join = command_button(words, "back", table.id)
    if outcome := hand.public.outcome:
        show = Button(words.plain("button-show"), Press("show", table.id, hand.turn).data)
        may_show = not outcome.showdown and not hand.revealed
        return (*rebuy_rows(words, table), (cards, join, show if may_show else blank(0), leave))
    stay, wager, fold, big_bet = _actions(words, table, hand)
    if reader not in (None, hand.public.actor):
        stay, wager, fold, big_bet = blank(1), blank(2), blank(3), None
    time = command_button(words, "time" if hand.clocked else "clock", table.id)
    rows = (stay, wager, fold), _advances(words, table, hand), (cards, big_bet or join, time, leave)
    return (*rows, (command_button(words, "hint", table.id),)) if table.practice else rows


def _solo_buttons(words: Words, table: TableView, hand: HandView) -> tuple[Row, ...]:
    """Alone, it is always one's own turn, and there is no clock."""
    leave = command_button(words, "leave", table.id)
    if hand.public.outcome:
        deal = Button(words.plain("button-next-hand"), Press("deal", table.id).data)
        return ((deal,), (blank(0), blank(1), leave))
    stay, wager, fold, big_bet = _actions(words, table, hand)
    return (stay, wager, fold), (
        command_button(words, "hint", table.id),
        big_bet or blank(0),
        leave,
    )


def _actions(
    words: Words, table: TableView, hand: HandView
) -> tuple[Button, Button, Button, Button | None]:
    def button(action: Action, style: Style) -> Button:
        press = Press(action.kind, table.id, hand.turn, str(action.amount or ""))
        label = words.plain(f"button-{action.kind}", amount=action.amount)
        return Button(label, press.data, style=style)

    legal = hand.public.legal_actions
    stay = next(action for action in legal if not isinstance(action, Fold | Wager))
    wagers = [button(action, Style.PRIMARY) for action in legal if isinstance(action, Wager)]
    facing_a_bet = Fold() in legal and Check() not in legal
    return (
        button(stay, Style.SUCCESS),
        wagers[0] if wagers else blank(2),
        button(Fold(), Style.DANGER) if facing_a_bet else blank(3),
        wagers[1] if len(wagers) > 1 else None,
    )


def _advances(words: Words, table: TableView, hand: HandView) -> Row:
    """These name the street and the bet rather than the turn, so others' calls leave them good."""
    public, bet = hand.public, hand.public.current_bet

    def button(intent: str, label: str) -> Button:
        argument = f"{intent} {hand.turn.hand} {int(public.street)} {bet}"
        return Button(label, Press("advance", table.id, argument=argument).data)

    return (
        button("check_fold", words.plain("button-advance-check-fold")),
        button("call", words.plain("button-advance-call", amount=bet))
        if public.moves
        else blank(4),
        button("call_any", words.plain("button-advance-call-any")),
        command_button(words, "undo", table.id),
    )
