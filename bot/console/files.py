"""Reading and writing files of hands, and telling the host which cannot be used."""

import itertools
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from bot.console.wording import explain, printable, say
from core.history import read_hands
from core.history.phh import Fields
from core.history.writing import as_table
from core.refusal import Refusal


def hands_in(files: Iterable[Path]) -> Iterator[tuple[Path, str, Fields | Refusal] | None]:
    """Yield each hand's file, name and fields or, having told why, None for an unusable file."""
    for file in files:
        try:
            hands = read_hands(file)
        except Refusal as refusal:
            why = explain(refusal)
            print(say("replay-file-refused", file=printable(str(file)), why=why), file=sys.stderr)
            yield None
        else:
            yield from ((file, name, fields) for name, fields in hands)


@dataclass
class CannotWrite(Refusal):
    file: str
    reason: str


@contextmanager
def saving(out: Path | TextIO | None) -> Iterator[Callable[[Fields], object]]:
    """Give a function that adds a hand to a `.phhs` file or, with no file, does nothing."""
    if isinstance(out, Path) and out.suffix == ".phh":
        raise CannotWrite(str(out), say("host-one-hand-only"))
    numbers = itertools.count(1)
    try:
        if isinstance(out, Path) and _is_a_database(out):
            raise CannotWrite(str(out), say("host-is-a-database"))
        with out.open("w", encoding="utf-8") if isinstance(out, Path) else nullcontext(out) as file:
            yield lambda hand: file and file.write(as_table(next(numbers), hand))
    except OSError as error:
        raise CannotWrite(str(out), error.strerror or "") from error


def _is_a_database(file: Path) -> bool:
    """A backup, say, or a database that the settings in this folder do not name."""
    if not file.is_file():
        return False
    with file.open("rb") as content:
        return content.read(16) == b"SQLite format 3\0"
