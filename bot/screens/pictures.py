"""What each picture shows. Describing one is cheap; only its `draw` does any work."""

from collections.abc import Sequence
from operator import attrgetter

from bot.locales import Words
from bot.names import name_of
from bot.pictures.graph import GraphPicture, gridlines
from bot.pictures.holding import Group, HoldingPicture
from bot.pictures.results import ResultRow, ResultsPicture
from bot.pictures.table import SeatCards, TablePicture
from bot.screen import Picture
from bot.screens.hand_names import hand_name
from bot.screens.phrases import game_name
from core.poker.public import STUD, Card, PublicView, SeatView
from core.room.display.views import HandView
from core.room.state.tournament_news import Finisher


def table_picture(words: Words, hand: HandView) -> Picture:
    """Show cards and no chips, so that a round of betting needs no new upload."""
    common = hand.public.common
    return TablePicture(
        words.plain("picture-table"),
        tuple(_place(words, hand, position) for position in range(len(hand.members))),
        common,
        common_label=words.plain("picture-common") if common else "",
        caption=_caption(words, hand.public),
    )


def cards_picture(words: Words, seat: SeatView) -> Picture:
    groups = [
        Group(words.plain("picture-down"), seat.hole, secret=True),
        Group(words.plain("picture-up"), seat.public.boards[seat.position].upcards),
    ]
    if seat.public.common:
        groups.append(Group(words.plain("picture-common"), (seat.public.common,)))
    held = _capitalised(hand_name(words, seat.ranking, seat.low))
    return HoldingPicture(words.plain("picture-cards"), tuple(groups), held)


def winnings_picture(words: Words, totals: tuple[int, ...]) -> Picture:
    """Graph `totals`, the winnings so far after each hand."""
    amounts = gridlines(min(totals, default=0), max(totals, default=0))
    grid = tuple((amount, words.number(amount)) for amount in amounts)
    return GraphPicture(words.plain("picture-winnings", hands=len(totals)), totals, grid)


def results_picture(words: Words, top: Sequence[Finisher], players: int) -> Picture:
    rows = (
        ResultRow(
            each.place,
            name_of(words, each.member).text,
            words.plain("picture-place", number=each.place),
            words.number(each.prize) if each.prize else "",
        )
        for each in top
    )
    return ResultsPicture(words.plain("picture-results", players=players), tuple(rows))


def _place(words: Words, hand: HandView, position: int) -> SeatCards:
    board, outcome = hand.public.boards[position], hand.public.outcome
    pots, showdown = (outcome.pots, outcome.showdown) if outcome else ((), ())
    won = any(share.position == position for pot in pots for share in pot.shares)
    shown = next((each for each in showdown if each.position == position), None)
    down: tuple[Card | None, ...] = (None,) * board.down
    if won and hand.revealed:
        down = hand.revealed
    return SeatCards(
        name=name_of(words, hand.members[position]).text,
        seat=words.plain("picture-seat", number=hand.seats[position]),
        cards=shown.cards if shown else down[:2] + board.upcards + down[2:],
        folded=board.folded,
        won=won,
        lit=frozenset().union(*(outcome.winning(shown).values() if outcome and shown else ())),
    )


def _caption(words: Words, public: PublicView) -> str:
    """Name the best hands shown or, until there are any, a game that is not plain Stud."""
    showdown = public.outcome.showdown if public.outcome else ()
    if not showdown:
        return "" if public.variant is STUD else game_name(words, public.variant.name)
    score = attrgetter("score")
    low = max((shown.low for shown in showdown if shown.low), key=score, default=None)
    return _capitalised(hand_name(words, max((s.ranking for s in showdown), key=score), low))


def _capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]
