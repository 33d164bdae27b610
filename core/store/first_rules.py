"""Turning a hand of formats 1 and 2, whose actions name no player, into a record.

This is the order of play of rules version 1, frozen. It must never follow `core.poker`.
"""

from collections import Counter, deque
from typing import Any

import orjson

_RANKS, _SUITS = "23456789TJQKA", "cdhs"


def upgraded(document: bytes, path: str, outcome: bytes | None) -> str | None:
    """Return a document with the hand at a dotted `path` as a record, or None if it has none."""
    try:
        whole = holder = orjson.loads(document)
        for name in filter(None, path.split(".")):
            holder = holder[name]
        record = _Hand(holder["hand"]).record(finished=outcome is not None)
        holder["hand"] = record | {"outcome": outcome and orjson.loads(outcome)}
    except (ValueError, LookupError, TypeError, ArithmeticError):
        return None  # What is damaged stays as it is, to be named when it is read.
    return orjson.dumps(whole).decode()


class _Hand:
    def __init__(self, stored: dict[str, Any]) -> None:
        self.stored, self.setup = stored, stored["setup"]
        self.actions = deque(stored["actions"])
        self.stub = deque(stored["deck"][start : start + 2] for start in range(0, 104, 2))
        self.behind = [
            max(0, stack - self.setup["stakes"]["ante"]) for stack in self.setup["stacks"]
        ]
        self.live = list(range(len(self.behind)))
        self.held: list[list[str]] = [[] for _ in self.live]
        self.street, self.common = 0, ""
        self.moves: list[tuple[int, int, str, int, bool]] = []

    def record(self, *, finished: bool) -> dict[str, Any]:
        self._deal_to(3)
        in_progress = False
        while len(self._with_chips()) > 1:
            in_progress = not self._bet()
            if in_progress or self.street == 7 or len(self._with_chips()) < 2:
                break
            self._deal_to(self.street + 1)
        over = self.stored["abandoned"] or not in_progress
        if self.actions or (finished and not over):
            raise ValueError("not as many actions as turns")
        if over and len(self.live) > 1:
            self._deal_to(7)
        return {
            "rules": 1,
            "setup": self.setup,
            "deck": self.stored["deck"],
            "street": self.street,
            "held": ["".join(cards) for cards in self.held],
            "common": self.common or None,
            "moves": self.moves,
            "behind": self.behind,
            "abandoned": self.stored["abandoned"],
        }

    def _deal_to(self, street: int) -> None:
        while self.street < street:
            self.street += 1
            if len(self.stub) < len(self.live):
                self.common = self.stub.popleft()
            else:
                for position in self.live:
                    self.held[position].append(self.stub.popleft())

    def _bet(self) -> bool:
        """Play a round, and return whether the actions reached its end."""
        waiting, bets, to_match = self._clockwise(self._opener()), Counter[int](), 0
        while waiting and self.actions:
            actor, (kind, amount) = waiting.pop(0), self.actions.popleft()
            chips = amount
            if kind == "fold":
                self.live.remove(actor)
            elif kind == "bringin":
                to_match = self.setup["stakes"]["bring_in"]
            elif kind in ("complete", "bet", "raise"):
                chips, to_match, waiting = amount - bets[actor], amount, self._clockwise(actor)[1:]
            self.behind[actor] -= chips
            bets[actor] += chips
            self.moves.append((actor, self.street, kind, amount, not self.behind[actor]))
            if len(waiting) == 1:
                unopposed = bets[waiting[0]] == to_match and len(self._with_chips()) == 1
                waiting = [] if unopposed or len(self.live) == 1 else waiting
        return not waiting

    def _with_chips(self) -> list[int]:
        return [position for position in self.live if self.behind[position]]

    def _clockwise(self, first: int) -> list[int]:
        return sorted(self._with_chips(), key=lambda position: position < first)

    def _opener(self) -> int:
        razz = self.setup["variant"] == "razz"

        def rank(card: str) -> int:
            return -1 if razz and card[0] == "A" else _RANKS.index(card[0])

        def door(position: int) -> tuple[int, int]:
            card = self.held[position][2]
            return rank(card), _SUITS.index(card[1]) * self.setup["rules"]["bring_in_by_suit"]

        def showing(position: int) -> tuple[list[int], list[int]]:
            counts = Counter(map(rank, self.held[position][2:6]))
            groups = sorted(((count, rank) for rank, count in counts.items()), reverse=True)
            return [count for count, _ in groups], [rank for _, rank in groups]

        if self.street == 3:
            return (max if razz else min)(self.live, key=door)
        return (min if razz else max)(self.live, key=showing)
