"""Checks requests against the Bot API's published names and types, when those are at hand."""

import json
from functools import cache

from tests.fakes.telegram.errors import BotBug
from tests.shared import SHARED

_PRIMITIVES = {
    "Boolean": (bool,),
    "Float": (int, float),
    "InputFile": (bytes,),
    "Integer": (int,),
    # An upload stands where the string "attach://..." named it.
    "String": (str, bytes),
}


@cache
def specification():
    path = SHARED / "platforms" / "telegram-api.json"
    return json.loads(path.read_bytes()) if path.exists() else None


def validate(method, parameters):
    if specification() and (flaw := _flaw(specification()["methods"][method], parameters)):
        raise BotBug(flaw)


def _flaw(shape, values):
    fields = shape["fields"]
    for name, field in fields.items():
        if field["required"] and name not in values:
            return f"{name} is missing"
    for name, value in values.items():
        if name not in fields:
            return f"{name} is unknown"
        if not any(_is_a(kind, value) for kind in fields[name]["types"]):
            return f"{name} is not {' or '.join(fields[name]['types'])}"
    return None


def _is_a(kind, value):
    if kind in _PRIMITIVES:
        return type(value) in _PRIMITIVES[kind]
    if kind.startswith("Array of "):
        item_kind = kind.removeprefix("Array of ")
        return isinstance(value, list) and all(_is_a(item_kind, item) for item in value)
    shape = specification()["types"][kind]
    if "subtypes" in shape:
        return any(_is_a(subtype, value) for subtype in shape["subtypes"])
    return isinstance(value, dict) and _flaw(shape, value) is None
