"""`doorcard simulate`: games among computer players, told to the host."""

from itertools import islice
from pathlib import Path

from bot.commands import arguments
from bot.commands.settings.plan import plan_menu
from bot.console.files import saving, say, words
from bot.screens.phrases import duration_text, stakes_text
from core.computer import match, simple
from core.computer.rehearsal import Rehearsal
from core.history import proof, writing
from core.poker import DECK, PLAYER_COUNTS, VARIANTS
from core.refusal import Refusal
from core.room.tournaments.plan import Plan
from core.store import export


class OneTableOneGame(Refusal): ...


def _names(players: int) -> list[str]:
    return [say("terminal-computer", number=number) for number in range(1, players + 1)]


def hands(game: str, players: int, count: int, seed: int, out: Path | None) -> None:
    variant = VARIANTS.get(arguments.game(game))
    if variant is None or players not in PLAYER_COUNTS:
        raise OneTableOneGame
    names = _names(players)
    with saving(out) as save:
        for bout in islice(match.play([simple.choose] * players, variant, seed), count):
            save(
                writing.fields_of(bout.hand, DECK)
                | {"players": [names[seat - 1] for seat in bout.seats]}
                | proof.fields_of(bout.hand, bout.sealed, bout.seats, [bout.word], DECK)
            )
    print(say("simulate-hands", hands=count, game=say(f"game-{variant.name}"), players=players))


def tournament(game: str, players: int, setup: str, seed: int, out: Path | None) -> None:
    plan = plan_menu("UTC", 0).change_all(Plan(game=arguments.game(game)), setup)
    rehearsal = Rehearsal(_names(players), plan, seed)
    for _ in rehearsal.steps():
        pass
    room, played = rehearsal.room, rehearsal.hands
    tables = {table: n for n, table in enumerate(sorted({hand.table for hand in played}), 1)}
    with saving(out) as save:
        for hand in played if out else ():
            save(export.with_cards(room, hand, DECK) | {"table": tables[hand.table]})
    print(
        say(
            "simulate-tournament",
            players=players,
            hands=len(played),
            duration=duration_text(words, round(room.now / 300) * 300 or 300),
            first=stakes_text(words, played[0].deal.hand.setup.stakes),
            last=stakes_text(words, played[-1].deal.hand.setup.stakes),
            winner=room.members[rehearsal.club, rehearsal.payouts[0].player].name,
        )
    )
