"""An indexed collection of immutable values that notes every change made to it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Change:
    """One value added (`old` is None), replaced, or removed (`new` is None)."""

    shelf: str
    key: Hashable
    old: Any
    new: Any


class Shelf(Generic[K, V]):
    def __init__(
        self,
        kind: type[V],
        note: Callable[[Change], None],
        key: Callable[[V], K],
        tags: Callable[[V], Iterable[Hashable]] = lambda _: (),
    ) -> None:
        self.kind = kind
        self.name = kind.__name__
        self.key = key
        self._note = note
        self._tags = tags
        self._values: dict[K, V] = {}
        self._tagged: dict[Hashable, dict[K, None]] = {}

    def __getitem__(self, key: K) -> V:
        return self._values[key]

    def __iter__(self) -> Iterator[V]:
        return iter(self._values.values())

    def get(self, key: K) -> V | None:
        return self._values.get(key)

    def find(self, tag: Hashable) -> list[V]:
        """Return the values that carry `tag`."""
        return [self._values[key] for key in self._tagged.get(tag, ())]

    def first(self, tag: Hashable) -> V | None:
        keys = self._tagged.get(tag)
        return self._values[next(iter(keys))] if keys else None

    def put(self, value: V) -> V:
        self._change(self.key(value), value)
        return value

    def remove(self, value: V) -> None:
        self._change(self.key(value), None)

    def _change(self, key: K, new: V | None) -> None:
        old = self._values.get(key)
        if new != old:
            self._note(Change(self.name, key, old, new))
            self.set(key, new)

    def set(self, key: K, new: V | None) -> None:
        """Change a value without noting it: for loading, copying and undoing."""
        old = self._values.get(key)
        before = () if old is None else self._tags(old)
        after = () if new is None else self._tags(new)
        if before != after:
            self._retag(key, set(before), set(after))
        if new is None:
            self._values.pop(key, None)
        else:
            self._values[key] = new

    def _retag(self, key: K, before: AbstractSet[Hashable], after: AbstractSet[Hashable]) -> None:
        for tag in before - after:
            del self._tagged[tag][key]
            if not self._tagged[tag]:
                del self._tagged[tag]
        for tag in after - before:
            self._tagged.setdefault(tag, {})[key] = None
