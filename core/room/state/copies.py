"""Changed copies of the large values that every action replaces."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, **changes: Any) -> T:
    """As `dataclasses.replace`, but quicker, for a class with slots and no `__post_init__`."""
    kind: Any = type(value)
    get_all, setters = _slots(kind)
    copy: T = object.__new__(kind)
    for set_field, kept in zip(setters.values(), get_all(value), strict=True):
        set_field(copy, kept)
    for name, new in changes.items():
        setters[name](copy, new)
    return copy


@cache
def _slots(kind: type) -> tuple[Callable[[Any], Any], dict[str, Callable[[Any, Any], None]]]:
    names = [field.name for field in fields(kind)]
    return attrgetter(*names), {name: getattr(kind, name).__set__ for name in names}
