"""`doorcard simulate`: games among computer players, told to the host."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from bot.commands.settings.plan import plan_menu
from bot.locales import FALLBACK, Words
from bot.screens.phrases import duration_text, stakes_text
from core.computer.rehearsal import Rehearsal
from core.history.writing import as_phhs, fields_of
from core.poker import DECK
from core.room.tournaments.plan import Plan

words = Words(FALLBACK)


def tournament(players: int, setup: str, seed: int, out: Path | None) -> None:
    plan = plan_menu("UTC", 0).change_all(Plan(), setup)
    names = [words.plain("terminal-computer", number=n) for n in range(1, players + 1)]
    rehearsal = Rehearsal(names, plan, seed)
    for _ in rehearsal.steps():
        pass
    name_of = {member.player: member.name for member in rehearsal.room.members}
    hands = rehearsal.hands
    print(
        words.plain(
            "simulate-tournament",
            players=players,
            hands=len(hands),
            duration=duration_text(words, round(rehearsal.room.now / 300) * 300 or 300),
            first=stakes_text(words, hands[0].deal.hand.setup.stakes),
            last=stakes_text(words, hands[-1].deal.hand.setup.stakes),
            winner=name_of[rehearsal.payouts[0].player],
        )
    )
    tables = {table: n for n, table in enumerate(sorted({hand.table for hand in hands}), 1)}
    _save(
        out,
        (
            fields_of(
                played.deal.hand,
                DECK,
                players=[name_of[player] for player in played.deal.players],
                table=tables[played.table],
            )
            for played in hands
        ),
    )


def _save(out: Path | None, hands: Iterable[Mapping[str, Any]]) -> None:
    if out:
        out.write_text(as_phhs(hands), encoding="utf-8")
