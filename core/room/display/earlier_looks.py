"""A hand as it looked earlier than it stands: during a run-out, or when a player last had a say."""

from dataclasses import replace

from core.poker import Hand, PublicView, SeatView, Street
from core.poker.chances import chances
from core.poker.views import Board


def during_run_out(hand: Hand, street: int) -> PublicView:
    """Return a settled hand with only the cards of `street` dealt, and no chips yet awarded."""
    assert hand.outcome is not None
    public, returned = hand.public_view(), hand.outcome.returned

    def board(position: int, final: Board) -> Board:
        back = returned.chips if returned and returned.position == position else 0
        stack = hand.betting.stacks[position] + back
        return replace(
            final, stack=stack, all_in=not stack, upcards=final.upcards[: street - 2], down=2
        )

    return replace(
        public,
        street=Street(street),
        pot=public.pot - (returned.chips if returned else 0),
        boards=tuple(map(board, range(len(public.boards)), public.boards)),
        common=None,
        outcome=None,
    )


def seat_during_run_out(hand: Hand, street: int, position: int) -> SeatView:
    return SeatView(during_run_out(hand, street), position, hand.cards.hole(position)[:2])


def chances_on(hand: Hand, street: int) -> tuple[float, ...]:
    """By position. The down cards of those who folded count as unseen, so none is given away."""
    live, positions = hand.betting.live, range(len(hand.setup.stacks))
    hands = tuple(hand.cards.held[position][:street] for position in live)
    dead = frozenset(card for p in positions if p not in live for card in hand.cards.upcards(p))
    shares = chances(hand.setup.variant, hands, dead, common=hand.cards.common is not None)
    return tuple(shares[live.index(p)] if p in live else 0.0 for p in positions)


def at_last_say(hand: Hand, position: int) -> Hand:
    """Return a hand as it was after a player's last move, or at the start of a later street."""
    moves = hand.moves
    own = max((n + 1 for n, move in enumerate(moves) if move.position == position), default=0)
    earlier_streets = sum(move.street < hand.street for move in moves)
    earlier = Hand.deal(hand.setup, hand.deck)
    for move in moves[: max(own, earlier_streets) if hand.is_in(position) else own]:
        earlier = earlier.act(move.action)
    return earlier
