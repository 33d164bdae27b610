"""What hosts have done with their powers."""

from dataclasses import dataclass, field

from core.room.state.ids import ClubId, PlayerId


@dataclass(frozen=True, slots=True)
class Act:
    id: int
    club: ClubId
    at: float
    by: PlayerId
    kind: str
    """Such as "ban". Its wording is named after it."""
    whom: PlayerId | None = None
    amount: int = 0
    given: dict[PlayerId, int] = field(default_factory=dict)
    """Of a grant: the chips that could still be taken back."""
