"""Who has won what at play. Grants and top-ups are not winnings, and never appear here."""

import itertools

import aiosqlite

from core.poker import Ranking
from core.room.ids import ClubId, PlayerId
from core.room.views import Stats

GRAPH_HANDS = 500


async def leaders(
    db: aiosqlite.Connection, club: ClubId, since: float | None
) -> list[tuple[PlayerId, int]]:
    """Return each player's winnings, the greatest first. `since` counts by the quarter hour."""
    if since is None:
        rows = await db.execute_fetchall(
            "SELECT player, net FROM totals WHERE unit = ? ORDER BY net DESC, player", (club,)
        )
    else:
        rows = await db.execute_fetchall(
            """SELECT player, sum(net) FROM quarter_hours WHERE unit = ? AND quarter >= ?
               GROUP BY player ORDER BY sum(net) DESC, player""",
            (club, int(since // 900)),
        )
    return [(player, net) for player, net in rows]


async def stats(db: aiosqlite.Connection, club: ClubId, player: PlayerId) -> Stats | None:
    totals = await db.execute_fetchall(
        """SELECT hands, net, showdowns, showdowns_won, best FROM totals
           WHERE unit = ? AND player = ? AND hands > 0""",
        (club, player),
    )
    if not totals:
        return None
    [(hands, net, showdowns, showdowns_won, best)] = totals
    newest_first = await db.execute_fetchall(
        "SELECT net FROM results WHERE unit = ? AND player = ? ORDER BY hand DESC LIMIT ?",
        (club, player, GRAPH_HANDS),
    )
    nets = [each for (each,) in newest_first][::-1]
    graph = tuple(itertools.accumulate(nets, initial=net - sum(nets)))[1:]
    ranking = Ranking.from_score(best) if best else None
    return Stats(hands, net, showdowns, showdowns_won, ranking, graph)
