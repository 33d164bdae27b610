"""Choosing each level's stakes, one level ahead, so that a tournament ends when it should.

Players go out at a rate that follows from how many big bets the average stack holds. The next
level gets the stakes whose rate leaves a few players shortly before the end, at the pace so far.
Then the stakes go to the top, and in overtime the antes settle it within a few hands. The
constants are fitted to rehearsals.
"""

import math
from dataclasses import replace

from core.room.state.levels import HAND_SECONDS, Structure, highest_bet, round_bet
from core.room.state.plan import BREAK_SECONDS
from core.room.state.records import Purse
from core.room.state.room import Room
from core.room.state.tournament import Tournament

_TOP_RATE = 0.5
"""The fall in the logarithm of the field in one hand, when every stack is all in."""
_HALF_RATE_DEPTH = 2
_STEEPNESS = 1.5

_CLOSING_SHARE = 0.95
_CLOSING_HANDS = 2.5
_CLOSING_FIELD = 4
"""So many should be left, `_CLOSING_HANDS` before `_CLOSING_SHARE` of the time has gone."""
_LEAST_FALL = 0.15
"""Keeps the stakes of a field that is already that small moving towards the close."""
_OVERTIME_SHARE = 0.97


def steer(room: Room, tournament: Tournament) -> Tournament:
    """Fix the stakes of this level and the next. Only chips that leave play can alter them."""
    chips, levels = -room.chips(Purse.bank(tournament.id)), tournament.levels
    most, duration = highest_bet(chips), tournament.plan.duration
    levels = replace(levels, chips=chips, bets=tuple(min(bet, most) for bet in levels.bets))
    steered = bool(levels.bets)  # The first two levels are fixed before any pace is known.
    for level in range(len(levels.bets), tournament.level + 2):
        if not (steered and duration):
            bet = levels.stakes(level).small_bet
        elif levels.overtime or _next_level_at(tournament) >= _OVERTIME_SHARE * duration:
            bet, levels = most, replace(levels, overtime=levels.overtime or level)
        else:
            wanted = _wanted_bet(tournament, levels, duration)
            bet = round_bet(min(wanted, highest_bet(2 * most - 1)))  # Overtime is one more rise.
        levels = replace(levels, bets=(*levels.bets, max([bet, *levels.bets[-1:]])))
    return replace(tournament, structure=levels)


def _pace(tournament: Tournament) -> float:
    """Return the seconds that a hand takes. Half a usual one is taken to be under way."""
    return (tournament.seconds + HAND_SECONDS / 2) / (tournament.hands + 0.5)


def _hands_left(tournament: Tournament) -> float:
    left = (tournament.level + 1) * tournament.levels.length - tournament.progress
    return left if tournament.levels.by_hands else left / _pace(tournament)


def _next_level_at(tournament: Tournament) -> float:
    """Return the seconds from the start, with breaks but without pauses."""
    played = round(tournament.seconds + _hands_left(tournament) * _pace(tournament))
    every = tournament.plan.break_every
    return played + (played // every * BREAK_SECONDS if every else 0)


def _wanted_bet(tournament: Tournament, levels: Structure, duration: int) -> float:
    big_bets = levels.chips / (2 * levels.bets[-1])
    players = _field_after(_hands_left(tournament), len(tournament.remaining), big_bets)
    seconds = _CLOSING_SHARE * duration - _next_level_at(tournament)
    hands = seconds / _pace(tournament) - _CLOSING_HANDS
    fall = max(math.log(players / _CLOSING_FIELD), _LEAST_FALL)
    if fall >= _TOP_RATE * hands:
        return math.inf
    return levels.chips / players / _depth_for(fall / hands) / 2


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
