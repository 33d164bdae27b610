"""`doorcard replay`: hand histories played through the rules, and told as text or as JSON."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.locales import Words, message_id
from bot.screens.hand_names import hand_name
from core.history import History, Replay, read_hands, replay
from core.poker import Card, Outcome, Street
from core.refusal import Refusal


def run(files: list[Path], as_json: bool) -> int:
    """Replay every hand in the files, and return 1 if any file or hand was refused, or else 0."""
    words = Words("en")
    accepted = [_replay_file(words, file, as_json) for file in files]
    return 0 if all(accepted) else 1


def _replay_file(words: Words, file: Path, as_json: bool) -> bool:
    try:
        hands = read_hands(file)
    except Refusal as refusal:
        line = words.plain(
            "replay-file-refused", file=_printable(str(file)), why=_explain(words, refusal)
        )
        print(line, file=sys.stderr)
        return False
    accepted = True
    for name, fields in hands.items():
        result: Replay | Refusal
        try:
            result = replay(History.from_fields(fields))
        except Refusal as refusal:
            result, accepted = refusal, False
        print(_as_json(words, name, result) if as_json else _as_text(words, file, name, result))
    return accepted


def _as_json(words: Words, name: str, result: Replay | Refusal) -> str:
    if isinstance(result, Refusal):
        return json.dumps({"hand": name, "error": _explain(words, result)})
    unfinished = {} if result.outcome else {"unfinished": True}
    return json.dumps({"hand": name, "finishing_stacks": result.stacks, **unfinished})


def _as_text(words: Words, file: Path, name: str, result: Replay | Refusal) -> str:
    heading = words.plain("replay-heading", file=_printable(str(file)), hand=_printable(name))
    if isinstance(result, Refusal):
        lines = [words.plain("replay-hand-refused", why=_explain(words, result))]
    else:
        lines = list(_story(words, result))
    return "".join(f"{line}\n" for line in [heading, *_indented(lines)])


def _explain(words: Words, refusal: Refusal) -> str:
    facts: dict[str, str | int] = {}
    for name, fact in vars(refusal).items():
        if name == "position":
            facts["player"] = _player(fact)
        elif isinstance(fact, Refusal):
            facts[name] = _explain(words, fact)
        elif isinstance(fact, tuple):
            facts[name] = f" {words.plain('replay-or')} ".join(map(str, fact))
        else:
            facts[name] = _printable(fact) if isinstance(fact, str) else fact
    return words.plain(f"replay-{message_id(refusal)}", **facts)


def _story(words: Words, hand: Replay) -> Iterator[str]:
    stakes = hand.setup.stakes
    yield words.plain(
        "replay-stakes",
        small=stakes.small_bet,
        big=stakes.big_bet,
        ante=stakes.ante,
        bring_in=stakes.bring_in,
    )
    yield words.plain("replay-starting-stacks", stacks=_stacks(words, hand.setup.stacks))
    for street in Street:
        if lines := list(_street(words, hand, street)):
            yield words.plain("replay-street", street=street.name.lower())
            yield from _indented(lines)
    if hand.outcome:
        yield words.plain("replay-result")
        yield from _indented(_result(words, hand.outcome, hand.mucked))
    last_line = "replay-finishing-stacks" if hand.outcome else "replay-unfinished"
    yield words.plain(last_line, stacks=_stacks(words, hand.stacks))


def _street(words: Words, hand: Replay, street: Street) -> Iterator[str]:
    first = 0 if street is Street.THIRD else street - 1
    for position, held in enumerate(hand.held):
        if dealt := held[first:street]:
            yield words.plain("replay-dealt", player=_player(position), cards=_cards(dealt))
    if street is Street.SEVENTH and hand.common:
        yield words.plain("replay-common", cards=_cards(hand.common))
    for move in hand.moves:
        if move.street is street:
            action = move.action
            line = words.plain(
                "replay-move", player=_player(move.position), kind=action.kind, chips=action.amount
            )
            yield words.plain("replay-all-in", move=line) if move.all_in else line


def _result(words: Words, outcome: Outcome, mucked: Iterable[int]) -> Iterator[str]:
    if returned := outcome.returned:
        yield words.plain(
            "replay-returned", player=_player(returned.position), chips=returned.chips
        )
    for shown in outcome.showdown:
        yield words.plain(
            "replay-shows",
            player=_player(shown.position),
            cards=_cards(shown.best_five),
            name=hand_name(words, shown.ranking),
        )
    for position in mucked:
        yield words.plain("replay-mucks", player=_player(position))
    for number, pot in enumerate(outcome.pots):
        for share in pot.shares:
            yield words.plain(
                "replay-wins" if len(outcome.pots) == 1 else "replay-wins-from",
                player=_player(share.position),
                chips=share.chips,
                side_pot=number,
            )


def _player(position: int) -> str:
    return f"p{position + 1}"


def _cards(cards: Iterable[Card | None]) -> str:
    return " ".join(str(card or "??") for card in cards)


def _stacks(words: Words, stacks: Iterable[int]) -> str:
    return " · ".join(
        words.plain("replay-stack", player=_player(position), chips=chips)
        for position, chips in enumerate(stacks)
    )


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def _printable(text: str) -> str:
    """Keep a file's own text, which refusals quote, from steering the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
