"""How a table plays."""

from dataclasses import dataclass, field

from core.poker import HouseRules, Stakes

BUY_IN_BIG_BETS = 20
IDLE_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Options:
    stakes: Stakes = field(default_factory=lambda: Stakes.of(10, 20))
    rules: HouseRules = field(default_factory=HouseRules)
    clock: int | None = 45
    """Seconds for a turn."""
    result_seconds: int = 8

    @property
    def buy_in(self) -> int:
        return BUY_IN_BIG_BETS * self.stakes.big_bet

    @property
    def idle_seconds(self) -> int:
        return IDLE_SECONDS
