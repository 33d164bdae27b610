"""Telling the extra cards that upcards earn from the others, which PHH writes alike."""

from collections import Counter
from collections.abc import Mapping

from core.history.notation import BettingStep, DealExtra, DealTo, Step
from core.poker.streets import Pattern


def with_extras_marked(steps: Mapping[int, Step], pattern: Pattern) -> dict[int, Step]:
    """Take the card after an earning upcard for its extra.

    An unknown upcard is believed to have earned one if that comes before the street's betting.
    """
    marked = dict(steps)
    dealt: Counter[int] = Counter()
    earned: set[int] = set()
    doubtful: set[int] = set()
    last_turn = max((i for i, step in steps.items() if isinstance(step, BettingStep)), default=-1)
    for index, step in steps.items():
        if isinstance(step, BettingStep):
            doubtful.clear()
        if not isinstance(step, DealTo):
            continue
        position, card = step.position, step.cards[-1]
        is_extra = len(step.cards) == 1 and position in earned | doubtful
        earned.discard(position)
        doubtful.discard(position)
        if is_extra:
            marked[index] = DealExtra(position, card)
            continue
        dealt[position] += len(step.cards)
        if dealt[position] - 1 in pattern.up_places:
            if card and card.rank == pattern.bonus:
                earned.add(position)
            elif not card and index < last_turn:
                doubtful.add(position)
    return marked
