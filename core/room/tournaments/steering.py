"""Choosing each level's stakes, one level ahead, so that a tournament ends when it should.

Players go out at a rate that follows from how many big bets the average stack holds. The next
level gets the stakes whose rate leaves a few players shortly before the end, at the pace so far.
From then on the stakes are as high as they can be. The constants are fitted to rehearsals.
"""

import math
from dataclasses import replace

from core.room.state.levels import HAND_SECONDS, highest_bet, round_bet
from core.room.state.plan import BREAK_SECONDS
from core.room.state.records import Purse
from core.room.state.room import Room
from core.room.state.tournament import Tournament

_TOP_RATE = 0.5
"""The fall in the logarithm of the field in one hand, when every stack is all in."""
_HALF_RATE_DEPTH = 2
_STEEPNESS = 1.5

_CLOSING_SHARE = 0.95
_CLOSING_HANDS = 4.0
_CLOSING_FIELD = 4.0
"""So many should be left, `_CLOSING_HANDS` before `_CLOSING_SHARE` of the time has gone."""
_LEAST_FALL = 0.15
"""Keeps the stakes of a field that is already that small moving towards the close."""


def steer(room: Room, tournament: Tournament) -> Tournament:
    """Fix the stakes of this level and the next. Only chips that leave play can alter them."""
    chips, levels = -room.chips(Purse.bank(tournament.id)), tournament.levels
    levels, most = replace(levels, chips=chips), highest_bet(chips)
    steered = bool(tournament.plan.duration and levels.bets)
    bets = [min(bet, most) for bet in levels.bets]
    for level in range(len(bets), tournament.level + 2):
        if steered:
            bet = round_bet(min(_wanted_bet(tournament, chips, bets[-1]), most))
        else:
            bet = levels.stakes(level).small_bet
        bets.append(max([bet, *bets[-1:]]))
    return replace(tournament, structure=replace(levels, bets=tuple(bets)))


def _wanted_bet(tournament: Tournament, chips: int, bet: int) -> float:
    """Return the small bet for the next level, when this one's is `bet`."""
    plan, levels = tournament.plan, tournament.levels
    assert plan.duration is not None
    # Half a hand is under way, on average, and is taken to be a usual one.
    pace = (tournament.seconds + HAND_SECONDS / 2) / (tournament.hands + 0.5)
    left = (tournament.level + 1) * levels.length - tournament.progress
    hands = left if levels.by_hands else left / pace
    players = _field_after(hands, len(tournament.remaining), chips / (2 * bet))
    begins = tournament.seconds + hands * pace
    begins += begins // plan.break_every * BREAK_SECONDS if plan.break_every else 0
    to_go = (_CLOSING_SHARE * plan.duration - begins) / pace - _CLOSING_HANDS
    fall = max(math.log(players / _CLOSING_FIELD), _LEAST_FALL)
    if fall >= _TOP_RATE * to_go:
        return math.inf
    return chips / players / _depth_for(fall / to_go) / 2


def _field_after(hands: float, players: float, big_bets: float) -> float:
    """Return how many are likely to be left, when all the chips come to `big_bets`."""
    steps = 3
    for _ in range(steps):
        players = max(players, 2)
        players *= math.exp(-_rate_at(big_bets / players) * hands / steps)
    return max(players, 2)


def _rate_at(depth: float) -> float:
    return _TOP_RATE / (1 + math.pow(depth / _HALF_RATE_DEPTH, _STEEPNESS))


def _depth_for(rate: float) -> float:
    return _HALF_RATE_DEPTH * math.pow(_TOP_RATE / rate - 1, 1 / _STEEPNESS)
