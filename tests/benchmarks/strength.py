"""What a strong computer wins heads-up in each home game."""

from itertools import islice

from core.computer import match
from core.poker import VARIANTS
from tests.benchmarks.figures import report

GAMES = ("five", "chicago", "lowchicago", "deuces", "queen", "baseball")
HANDS = 600
SEED = 2026
"""For measuring only: tune on another."""
TARGET = 25


def run(_):
    for game in GAMES:
        for rival in ("caller", "random"):
            score = match.Score()
            for bout in islice(match.play(["strong", rival], VARIANTS[game], SEED), HANDS):
                score.add(bout)
            mean, margin = score.rate("strong")
            figure = f"{mean:.1f} ± {margin:.1f} big bets per 100 hands, over {HANDS:,}"
            report(f"Strong against {rival} in {game}", figure, TARGET, mean >= TARGET)
