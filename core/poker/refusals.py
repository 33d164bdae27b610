"""Every "no" that the rules of poker can give, one for each rule."""

from dataclasses import dataclass

from core.refusal import Refusal


@dataclass
class StakesTooSmall(Refusal):
    """The stakes leave no room for a bring-in of at least one chip below the small bet."""


@dataclass
class BigBetTooSmall(Refusal):
    """The big bet is less than the small bet."""

    small_bet: int


@dataclass
class BringInTooBig(Refusal):
    """The bring-in is not less than the small bet."""

    small_bet: int


@dataclass
class HandOver(Refusal):
    """Nobody is left to act."""


@dataclass
class MustBringIn(Refusal):
    """The player who opens third street can only bring in or complete."""

    bring_in: int


@dataclass
class NoBringInDue(Refusal):
    """The bring-in is posted once, to open third street."""


@dataclass
class CannotCheck(Refusal):
    """There is a bet to call."""

    price: int


@dataclass
class NothingToCall(Refusal):
    """Nobody has bet."""


@dataclass
class BettingCapped(Refusal):
    """The round has had its bet and all its raises."""

    raises: int


@dataclass
class RaisingNotReopened(Refusal):
    """Only an all-in of less than half a bet has come since the player last acted."""


@dataclass
class NobodyToRaise(Refusal):
    """No opponent could put in more than the current bet."""


@dataclass
class TooShortToRaise(Refusal):
    """The player's chips do not go beyond the current bet."""


@dataclass
class WrongAmount(Refusal):
    """The action is legal, but only for one of the `allowed` amounts."""

    allowed: tuple[int, ...]
