"""Storing finished hands."""

from collections.abc import Iterator, Sequence
from typing import Any

import aiosqlite

from core.room.records import PlayedHand
from core.store.codec import codec


async def record(db: aiosqlite.Connection, played: Sequence[PlayedHand]) -> None:
    if not played:
        return
    [(last,)] = await db.execute_fetchall("SELECT coalesce(max(id), 0) FROM hands")
    numbered = list(enumerate(played, last + 1))
    await db.executemany(
        "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [_hand(hand_id, hand) for hand_id, hand in numbered],
    )
    await db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
        [row for hand_id, hand in numbered for row in _results(hand_id, hand)],
    )


def _hand(hand_id: int, played: PlayedHand) -> tuple[Any, ...]:
    deal = played.deal
    documents = codec.dumps(deal), codec.dumps(deal.hand.outcome)
    return hand_id, played.at, played.club, played.unit, played.table, deal.number, *documents


def _results(hand_id: int, played: PlayedHand) -> Iterator[tuple[Any, ...]]:
    hand = played.deal.hand
    assert hand.outcome is not None
    shares = [share for pot in hand.outcome.pots for share in pot.shares]
    scores = {shown.position: shown.ranking.score for shown in hand.outcome.showdown}
    for position, player in enumerate(played.deal.players):
        net = hand.outcome.stacks[position] - hand.setup.stacks[position]
        won = sum(share.chips for share in shares if share.position == position)
        yield hand_id, player, played.at, played.unit, net, won, scores.get(position)
