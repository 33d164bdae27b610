"""`doorcard export`: a club's hands, as its chat saw them."""

import sys
from dataclasses import dataclass
from pathlib import Path

from bot.console.files import saving
from bot.console.wording import printable, say
from core.refusal import Refusal
from core.room.people import Club
from core.room.room import Room
from core.store import database, export, hands


@dataclass
class WhichClub(Refusal):
    clubs: str


async def run(path: Path, typed_club: str, last: int | None, out: Path | None) -> None:
    async with database.snapshot(path) as (db, room):
        club = _club(room, typed_club)
        ids = await hands.ids(db, club.id, last)
        with saving(out or sys.stdout) as save:
            for hand in ids:
                if stored := await hands.by_id(db, hand):
                    save(export.as_seen_by(room, stored.open(), None))
    if out:
        print(say("host-exported", hands=len(ids), path=str(out)))


def _club(room: Room, typed: str) -> Club:
    clubs = [room.clubs[chat.own_club] for chat in room.chats]
    wanted = typed.strip().casefold()
    meant = [club for club in clubs if wanted in ("", str(club.id), club.name.casefold())]
    if len(meant) != 1:
        listed = ", ".join(f"{club.id} ({printable(club.name)})" for club in clubs)
        raise WhichClub(listed or say("choice-none"))
    return meant[0]
