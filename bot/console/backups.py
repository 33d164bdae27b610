"""`doorcard backup` and `doorcard restore`. Neither passes on a damaged database."""

from dataclasses import dataclass
from pathlib import Path

from bot.console.wording import say
from core.refusal import Refusal
from core.store import files
from core.store.audit import audit


@dataclass
class NotABackup(Refusal):
    file: str


async def back_up(database: Path, copy: Path) -> None:
    await files.check(database)
    await files.back_up(database, copy)
    print(say("host-backed-up", file=str(copy)))


async def restore(copy: Path, database: Path) -> None:
    try:
        await files.check(copy)
        found = await audit(copy)
    except Refusal as refusal:
        raise NotABackup(str(copy)) from refusal
    if found.problems:
        raise NotABackup(str(copy))
    replaced = await files.restore(copy, database)
    print(say("host-restored", path=str(database), hands=found.hands))
    if replaced:
        print(say("host-replaced", file=str(replaced)))
