"""PHH files, which are TOML: one hand in a `.phh`, or a table for each hand in a `.phhs`."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from core.history.refusals import (
    BadActions,
    BadAntes,
    BadHouseRule,
    BadStacks,
    FileTooLarge,
    FileUnreadable,
    MissingField,
    NoHands,
    NotChips,
    NotText,
    NotToml,
    OtherGame,
)
from core.poker import PLAYER_COUNTS, RAISE_LIMITS, VARIANTS, HouseRules, Setup, Stakes

Fields = Mapping[str, object]

MAX_MEGABYTES = 32

_MAX_CHIPS = 10**18
VARIANT_CODES = {"stud": "F7S"}
_VARIANTS = {code: VARIANTS[name] for name, code in VARIANT_CODES.items()}

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class History:
    """One recorded hand. Its own `finishing_stacks` are never read."""

    setup: Setup
    actions: tuple[str, ...]

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        code = str(_required(fields, "variant"))
        if code not in _VARIANTS:
            raise OtherGame(code)
        stacks = _stacks(fields)
        antes = _antes(fields, len(stacks))
        small_bet, big_bet, bring_in = (
            _chips(_required(fields, name), name) for name in ("small_bet", "big_bet", "bring_in")
        )
        stakes = Stakes(small_bet, big_bet, max(antes), bring_in)
        setup = Setup(stacks, stakes, _house_rules(fields), _VARIANTS[code], antes)
        return cls(setup, _actions(fields))


def read_hands(path: Path) -> dict[str, Fields]:
    """Return each hand's fields by name, unchecked, so that one bad hand hides no other."""
    document = _read_toml(path)
    if "variant" in document or "actions" in document:
        return {"1": document}
    hands: dict[str, Fields] = {
        name: fields for name, fields in document.items() if isinstance(fields, dict)
    }
    if not hands:
        raise NoHands()
    return hands


def _read_toml(path: Path) -> dict[str, Any]:
    limit = MAX_MEGABYTES * 1_000_000
    try:
        # A pipe has no size to ask for, so the limit is on what is read.
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise FileUnreadable(error.strerror or str(error)) from error
    if len(content) > limit:
        raise FileTooLarge(MAX_MEGABYTES)
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise NotText() from error
    except (ValueError, RecursionError) as error:
        raise NotToml(str(error)) from error


def _required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise MissingField(name)
    return fields[name]


def _chips(value: object, field: str) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not 0 <= value < _MAX_CHIPS:
        raise NotChips(field)
    return value


def _stacks(fields: Fields) -> tuple[int, ...]:
    stacks = _required(fields, "starting_stacks")
    if not isinstance(stacks, list) or len(stacks) not in PLAYER_COUNTS or 0 in stacks:
        raise BadStacks()
    return tuple(_chips(stack, "starting_stacks") for stack in stacks)


def _antes(fields: Fields, players: int) -> tuple[int, ...]:
    antes = _required(fields, "antes")
    if not isinstance(antes, list) or len(antes) != players:
        raise BadAntes(players)
    # The format lists two players' antes in reverse, as it does the blinds of other games.
    return tuple(_chips(ante, "antes") for ante in (antes[::-1] if players == 2 else antes))


def _actions(fields: Fields) -> tuple[str, ...]:
    actions = _required(fields, "actions")
    if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
        raise BadActions()
    return tuple(actions)


def _house_rules(fields: Fields) -> HouseRules:
    usual = HouseRules()
    return HouseRules(
        bring_in_by_suit=_one_of(fields, "_bring_in_tie", "suit", "position") == "suit",
        open_pair=_one_of(fields, "_open_pair", True, False),
        max_raises=_one_of(fields, "_max_raises", usual.max_raises, *RAISE_LIMITS),
        seventh_up=_one_of(fields, "_seventh_card", "down", "up") == "up",
    )


def _one_of(fields: Fields, name: str, default: _T, *alternatives: _T) -> _T:
    value = fields.get(name, default)
    choices = (default, *alternatives)
    for choice in choices:
        if value == choice and type(value) is type(choice):
            return choice
    raise BadHouseRule(name, tuple(sorted({json.dumps(choice) for choice in choices})))
