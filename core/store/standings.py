"""Who has won what at play. Grants and top-ups are not winnings, and never appear here."""

import itertools
import json
from collections.abc import Sequence

import aiosqlite

from core.poker import Ranking
from core.room.display.views import Stats
from core.room.state.ids import ClubId, PlayerId

GRAPH_HANDS = 500


async def winnings(
    db: aiosqlite.Connection, club: ClubId, since: float | None
) -> list[tuple[PlayerId, int]]:
    """Return what each player has won. `since` counts by the quarter hour."""
    if since is None:
        rows = await db.execute_fetchall("SELECT player, net FROM totals WHERE unit = ?", (club,))
    else:
        rows = await db.execute_fetchall(
            """SELECT player, sum(net) FROM quarter_hours WHERE unit = ? AND quarter >= ?
               GROUP BY player""",
            (club, int(since // 900)),
        )
    return [(player, net) for player, net in rows]


async def stats(db: aiosqlite.Connection, club: ClubId, selves: Sequence[PlayerId]) -> Stats | None:
    """Return the record of one person, who may once have been several players."""
    [(hands, net, showdowns, showdowns_won, *bests)] = await db.execute_fetchall(
        """SELECT sum(hands), sum(net), sum(showdowns), sum(showdowns_won),
               max(best), max(best_wild)
           FROM totals WHERE unit = ? AND player IN (SELECT value FROM json_each(?))""",
        (club, json.dumps(selves)),
    )
    [(events, wins, best_place)] = await db.execute_fetchall(
        """SELECT count(*), total(place = 1), min(place) FROM payouts
           WHERE unit = ? AND player IN (SELECT value FROM json_each(?))""",
        (club, json.dumps(selves)),
    )
    if not (hands or events):
        return None
    latest: list[tuple[int, int]] = []
    for player in selves:
        rows = await db.execute_fetchall(
            """SELECT hand, net FROM results WHERE unit = ? AND player = ?
               ORDER BY hand DESC LIMIT ?""",
            (club, player, GRAPH_HANDS),
        )
        latest += ((hand, net) for hand, net in rows)
    nets = [each for _, each in sorted(latest)[-GRAPH_HANDS:]]
    graph = tuple(itertools.accumulate(nets, initial=net - sum(nets)))[1:]
    best, best_wild = (Ranking.from_score(score) if score else None for score in bests)
    return Stats(
        hands,
        net,
        showdowns,
        showdowns_won,
        best,
        graph,
        events,
        int(wins),
        best_place or 0,
        best_wild,
    )
