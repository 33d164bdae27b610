"""Going through hand histories, and saying what is wrong with them."""

import itertools
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from bot.locales import FALLBACK, Words, message_id
from core.history import read_hands
from core.history.amounts import to_amount
from core.history.phh import Fields
from core.history.writing import as_table
from core.refusal import Refusal

words = Words(FALLBACK)
say = words.plain

_AMOUNTS = ("allowed", "bring_in", "price", "small_bet")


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
        with out.open("w", encoding="utf-8") if isinstance(out, Path) else nullcontext(out) as file:
            yield lambda hand: file and file.write(as_table(next(numbers), hand))
    except OSError as error:
        raise CannotWrite(str(out), error.strerror or "") from error


def refusal_text(refusal: Refusal, path: str) -> str:
    """Return the host's own wording for a refusal, or else the chat's."""
    from bot.screens.sentences import sentence

    name = message_id(refusal)
    message = f"host-{name}" if words.has(f"host-{name}") else f"refusal-{name}"
    return str(sentence(words, message, path=path, **vars(refusal)))


def heading(file: Path, name: str) -> str:
    return say("replay-heading", file=printable(str(file)), hand=printable(name))


def explain(refusal: Refusal, scale: int = 1) -> str:
    def said(name: str, fact: object) -> str | int:
        match fact:
            case Refusal():
                return explain(fact, scale)
            case tuple():
                return f" {say('or')} ".join(str(said(name, each)) for each in fact)
            case int() if name == "position":
                return player(fact)
            case int():
                return amount(fact, scale) if name in _AMOUNTS else fact
        return printable(str(fact))

    facts = {name: said(name, fact) for name, fact in vars(refusal).items()}
    return say(f"replay-{message_id(refusal)}", **facts)


@lru_cache(maxsize=4096)
def amount(chips: int, scale: int) -> str:
    known = to_amount(chips, scale)
    return "?" if known is None else f"{known:,}" if scale == 1 else f"{known:,f}"


def player(position: int) -> str:
    return f"p{position + 1}"


def printable(text: str) -> str:
    """Keep a file's own text, which refusals quote, from steering the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
