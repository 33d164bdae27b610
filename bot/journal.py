"""The log's account of each commit: games opened and closed, and what hosts did.

It is told in ids, numbers and the program's own words, so it holds nothing that anybody typed.
"""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import fields

from core.room.state.acts import Act
from core.room.state.options import Options
from core.room.state.people import Chat, Club
from core.room.state.plan import Plan
from core.room.state.shelf import Change
from core.room.state.table import Table
from core.room.state.tournament import Tournament

log = logging.getLogger(__name__)

_NOT_SETTINGS = ("taught", "chose_zone", "reminded_at", "called_at")


def note(changes: Sequence[Change]) -> None:
    for change in changes:
        for line in _lines(change.old, change.new):
            log.info("%s", line)


def _lines(old: object, new: object) -> Iterator[str]:
    match old, new:
        case Table(), Table():
            yield from (f"Table {new.id} {what}" for what in _at_table(old, new))
        case None, Table():
            yield f"Table {new.id} opened in club {new.club} {_purpose(new)}"
        case Table(), None:
            yield f"Table {old.id} closed, hands dealt: {old.hands}"
        case Tournament(), Tournament():
            yield from (f"Tournament {new.id} {what}" for what in _in_tournament(old, new))
        case None, Tournament():
            yield f"Tournament {new.id} opened in club {new.club} by player {new.host}"
        case Tournament(), None:
            when = "" if old.running else " before its start"
            yield f"Tournament {old.id} closed{when}, entrants: {len(old.entries)}"
        case None, Act():
            whom = f", player {new.whom}" if new.whom else ""
            amount = f", amount {new.amount}" if new.amount else ""
            yield f"Player {new.by} acted as host of club {new.club}: {new.kind}{whom}{amount}"
        case Club(), Club():
            if changed := _changed(old, new):
                yield f"Club {new.id} changed: {changed}"
        case Chat(), Chat() if old.club != new.club:
            yield f"Chat {new.id} moved from club {old.club} to club {new.club}"


def _purpose(table: Table) -> str:
    if table.tournament:
        return f"for tournament {table.tournament}"
    return f"by player {table.opener}" + ", for practice" * table.practice


def _at_table(old: Table, new: Table) -> Iterator[str]:
    """Running one game is not among a club's acts, so it is read from what has changed."""
    for player, until in new.barred.items():
        if until > old.barred.get(player, 0):
            yield f"kicked player {player}"
    if new.closing and not old.closing:
        yield "is to close"
    if not new.tournament:
        yield from _pause(old, new)
        if old.options is not new.options and (changed := _changed(old.options, new.options)):
            yield f"changed: {changed}"


def _in_tournament(old: Tournament, new: Tournament) -> Iterator[str]:
    if new.running and not old.running:
        yield f"started, entrants: {len(new.entries)}"
    if new.early_at and not old.early_at:
        yield "is called to start early"
    yield from _pause(old, new)
    if old.plan is not new.plan and (changed := _changed(old.plan, new.plan)):
        yield f"changed: {changed}"


def _pause(old: Table | Tournament, new: Table | Tournament) -> Iterator[str]:
    if bool(old.paused_until) != bool(new.paused_until):
        yield "paused" if new.paused_until else "resumed"


def _changed(old: Club | Options | Plan, new: Club | Options | Plan) -> str:
    """Name the settings that differ. Their values may be somebody's words."""
    pairs = ((f.name, getattr(old, f.name), getattr(new, f.name)) for f in fields(new))
    return ", ".join(
        _changed(was, now) if isinstance(now, Options) else name
        for name, was, now in pairs
        if was != now and name not in _NOT_SETTINGS
    )
