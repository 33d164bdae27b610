"""What is wild in a history that may not name every upcard."""

from collections.abc import Sequence
from itertools import pairwise

from core.history.notation import Cards
from core.poker import Card
from core.poker.wilds import Wilds


def possible_wilds(wilds: Wilds, face_up: Cards, unnamed: Sequence[Card]) -> list[frozenset[int]]:
    """Return each set of ranks that could be wild, first that which takes the least on trust."""
    always = frozenset(wilds.always)
    leaders = [n for n, card in enumerate(face_up) if card and card.rank == wilds.followed]
    since = face_up[max(leaders, default=-1) + 1 :]
    followers = list(since[:1]) if leaders else []
    options = [] if followers else [always]
    if any(card.rank == wilds.followed for card in unnamed):
        followers += [after for card, after in pairwise(since) if not card]
    for follower in followers:
        options += [always | {card.rank} for card in ([follower] if follower else unnamed)]
    if None in since[-1:] and any(card.rank == wilds.followed for card in unnamed):
        options.append(always)
    return list(dict.fromkeys(options)) or [always]
