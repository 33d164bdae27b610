"""What can be wrong with a file, with one hand in it, or with one action of that hand."""

from dataclasses import dataclass

from core.refusal import Refusal


@dataclass
class FileUnreadable(Refusal):
    reason: str


@dataclass
class FileTooLarge(Refusal):
    megabytes: int


@dataclass
class NotText(Refusal):
    """The file is not UTF-8."""


@dataclass
class NotToml(Refusal):
    reason: str


class HandTooLarge(NotToml):
    """The text was not even parsed."""


@dataclass
class NoHands(Refusal):
    """The file is TOML, but holds no hand."""


@dataclass
class BadVariant(Refusal):
    """The variant is not a string."""


@dataclass
class OtherGame(Refusal):
    variant: str


@dataclass
class MissingField(Refusal):
    field: str


@dataclass
class NotChips(Refusal):
    """An amount is negative, too fine, beyond all reason or no number at all."""

    field: str


@dataclass
class BadStacks(Refusal):
    """The starting stacks are not those of two to eight players with chips."""


@dataclass
class TooManyForGame(Refusal):
    seats: int


@dataclass
class BadAntes(Refusal):
    """There is not one ante for each player."""

    players: int


@dataclass
class BadActions(Refusal):
    """The actions are not a list of strings."""


@dataclass
class BadHouseRule(Refusal):
    field: str
    allowed: tuple[str, ...]


@dataclass
class IllegalAction(Refusal):
    """The action at `number`, counted from 1, breaks `rule`: one below, or one of poker's own."""

    number: int
    action: str
    rule: Refusal


@dataclass
class NotAnAction(Refusal):
    """The text is not in the notation."""


@dataclass
class NotCards(Refusal):
    text: str


@dataclass
class NoSuchPlayer(Refusal):
    players: int


@dataclass
class DuplicateCard(Refusal):
    card: str


@dataclass
class CardNotDue(Refusal):
    """A card is dealt that the rules do not deal at this point."""


@dataclass
class DealUnfinished(Refusal):
    """Someone acts before the street has been dealt."""


@dataclass
class UpcardUnknown(Refusal):
    """An upcard is never named, so it cannot be checked against the seal."""

    position: int


@dataclass
class OutOfTurn(Refusal):
    """Someone acts on the turn of the player at `position`."""

    position: int


class WrongOpener(OutOfTurn):
    """The turn is the first of a street, and goes by the upcards."""


class WrongBringIn(WrongOpener):
    """The turn is the first of the hand."""


@dataclass
class ShowTooEarly(Refusal):
    """A hand is shown or mucked while there is still betting to do."""


@dataclass
class NothingToShow(Refusal):
    """The player has folded or mucked."""


@dataclass
class CardNotHeld(Refusal):
    """A player shows a card that they were not dealt."""

    card: str
