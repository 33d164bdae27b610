"""How near "about 90 minutes" comes, in rehearsals with and without steering."""

from dataclasses import replace
from itertools import product
from unittest.mock import patch

from core.computer.rehearsal import Rehearsal
from core.room.state import levels
from core.room.state.plan import Plan
from tests.benchmarks.figures import report

FIELDS, MINUTES = (4, 9, 20, 40), (60, 90, 120)
FIRST_SEED, RUNS = 100_000, 8
"""The steering was tuned on lower seeds. Each field plays each length `RUNS` times."""
UNSTEERED_DEPTH = 15
"""The starting stack, in big bets, that suits a fixed rise."""


def run(folder):
    for hand_seconds, late in ((45, False), (90, False), (150, False), (150, True), (240, False)):
        games = list(enumerate(product(FIELDS, MINUTES, range(RUNS)), FIRST_SEED))
        steered, fixed = (
            [play(size, minutes, hand_seconds, late, seed) for seed, (size, minutes, _) in games]
            for play in (length, unsteered_length)
        )
        what = f"Tournament length, {hand_seconds} s hands{', a third late' if late else ''}"
        figure = f"{summary(steered)}; unsteered, {summary(fixed)}"
        report(what, figure, "90% within 15%", on_time(steered) >= 0.9)


def length(size, minutes, hand_seconds, late, seed, steered=True):
    """Return the time taken, breaks included, as a share of the time that was asked for."""
    names = [f"P{number}" for number in range(size)]
    first = size - size // 3 if late else size
    plan, waiting = Plan(duration=minutes * 60, late_levels=3 if late else 0), names[first:]
    game = Rehearsal(names[:first], plan, seed, hand_seconds)
    tournaments = game.room.tournaments
    if not steered:
        tournaments.put(replace(tournaments[game.id], plan=replace(plan, duration=None)))
    for _ in game.steps():
        if waiting and (tournament := tournaments.get(game.id)) and tournament.level == 2:
            while waiting:
                game.enter(waiting.pop())
    return game.room.now / plan.duration


def unsteered_length(*game):
    with patch.object(levels, "_FITTED_DEPTH", UNSTEERED_DEPTH):
        return length(*game, steered=False)


def on_time(shares):
    return sum(abs(share - 1) <= 0.15 for share in shares) / len(shares)


def summary(shares):
    within = f"{on_time(shares):.0%} of {len(shares)} within 15%"
    return f"{within}, from {min(shares):.2f} to {max(shares):.2f}"
