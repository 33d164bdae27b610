"""Sharing out the pool, to the last chip."""

from collections.abc import Sequence

_SPLITS = (  # The largest field that each split is for.
    (4, (100,)),
    (7, (65, 35)),
    (15, (50, 30, 20)),
    (23, (40, 27, 19, 14)),
    (35, (36, 24, 17, 13, 10)),
    (47, (33, 22, 16, 12, 9, 8)),
    (64, (29, 20, 14, 11, 8, 7, 6, 5)),
)


def prizes(pool: int, players: int, split: Sequence[int] = ()) -> tuple[int, ...]:
    """Return each paid place's prize. The chips left over by rounding go to the top places."""
    split = split[: max(players, 1)] or next(each for most, each in _SPLITS if players <= most)
    shares = [pool * share // sum(split) for share in split]
    spare = pool - sum(shares)
    return tuple(share + (place < spare) for place, share in enumerate(shares))


def shared(prizes: Sequence[int], place: int, tied: int) -> list[int]:
    """Return the prizes of `tied` players who share a place, counted from 1, and those below it."""
    each, spare = divmod(sum(prizes[place - 1 : place - 1 + tied]), tied)
    return [each + (index < spare) for index in range(tied)]
