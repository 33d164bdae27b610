"""Playing a history through the same rules that deal live hands.

A `Hand` deals for itself, so the history is read twice: once to stack a deck with its cards, and
once to check each step against the hand that this deck deals.
"""

from dataclasses import dataclass

from core.history.notation import (
    BettingStep,
    Cards,
    DealCommon,
    DealTo,
    Muck,
    Show,
    Step,
    parse_step,
    without_commentary,
)
from core.history.openers import possible_openings
from core.history.phh import History
from core.history.refusals import (
    CardNotDue,
    DealUnfinished,
    IllegalAction,
    NothingToShow,
    OutOfTurn,
    ShowTooEarly,
    WrongBringIn,
    WrongOpener,
)
from core.history.sightings import Sightings
from core.poker import Deal, Hand, HandOver, Move, Outcome, Setup, Shown, Street, settle
from core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Replay:
    """What happened in a recorded hand."""

    setup: Setup
    held: tuple[Cards, ...]
    common: Cards
    in_dealing_order: Cards
    moves: tuple[Move, ...]
    mucked: tuple[int, ...]

    outcome: Outcome | None
    """`None` if the history stops before the pots can be awarded."""

    stacks: tuple[int, ...]
    """The finishing stacks or, without an outcome, the chips not yet put in."""


def replay(history: History) -> Replay:
    """Play a history, or raise `IllegalAction` for an action that breaks a rule."""
    players = len(history.setup.stacks)
    actions = [without_commentary(action) for action in history.actions]
    steps: dict[int, Step] = {}
    index = 0
    try:
        for index, action in enumerate(actions):
            if action:
                steps[index] = parse_step(action, players, history.scale)
        referee = _Referee(history.setup, Sightings.in_hindsight(players, steps.values()))
        last_turn = max(
            (i for i, step in steps.items() if isinstance(step, BettingStep)), default=-1
        )
        for index in steps:
            if history.abandoned and index > last_turn:
                referee.abandon()
            referee.follow(steps[index])
    except Refusal as rule:
        raise IllegalAction(index + 1, actions[index], rule) from rule
    return referee.report()


class _Referee:
    """Follows a history step by step, and refuses the first that the rules do not allow."""

    def __init__(self, setup: Setup, hindsight: Sightings) -> None:
        players = len(setup.stacks)
        self._hindsight = hindsight
        self._seen = Sightings(players)
        self._hand = Hand.deal(setup, hindsight.deck())
        # The hand deals ahead of the history. This is the street that the history has reached.
        self._deal = Deal.third_street(self._hand.deck, players, setup.rules.seventh_up)
        self._mucked: list[int] = []
        self._cards_at_show: dict[int, int] = {}

    def follow(self, step: Step) -> None:
        match step:
            case BettingStep():
                self._take_turn(step)
            case DealTo(position, cards):
                self._check_due(position, len(cards))
            case DealCommon(cards):
                self._check_due(None, len(cards))
            case Show(position):
                self._check_may_show(position)
                self._cards_at_show[position] = len(self._seen.cards(position))
            case Muck(position):
                self._check_may_show(position)
                self._mucked.append(position)
        self._seen.note(step)

    def abandon(self) -> None:
        self._hand = self._hand.dealt_out()

    def report(self) -> Replay:
        hand, outcome = self._hand, self._outcome()
        return Replay(
            setup=hand.setup,
            held=tuple(tuple(held) for held in self._seen.held),
            common=tuple(self._seen.common),
            in_dealing_order=self._hindsight.in_dealing_order(),
            moves=hand.moves,
            mucked=tuple(self._mucked),
            outcome=outcome,
            stacks=(outcome or hand.betting).stacks,
        )

    @property
    def _claimants(self) -> tuple[int, ...]:
        live = self._hand.betting.live
        return tuple(p for p in live if p not in self._mucked) if self._mucked else live

    def _is_street_dealt(self) -> bool:
        street, held = self._deal.street - len(self._seen.common), self._seen.held
        return all(len(held[position]) == street for position in self._claimants)

    def _check_due(self, position: int | None, cards: int) -> None:
        """Check a deal to a position or, for `None`, of the common card."""
        if self._deal.street < self._hand.street and self._is_street_dealt():
            self._deal = self._deal.next_street(self._claimants)
        if position is None:
            due = 1 - len(self._seen.common) if self._deal.common else 0
        elif self._hand.is_in(position) and not self._deal.common:
            due = self._deal.street - len(self._seen.held[position])
        else:
            due = 0
        if cards > due:
            raise CardNotDue()

    def _take_turn(self, turn: BettingStep) -> None:
        hand, actor = self._hand, self._hand.actor
        if actor is None:
            raise HandOver()
        if not hand.moves or hand.moves[-1].street is not hand.street:
            hand = self._opened_by(turn.position)
        elif turn.position != actor:
            raise OutOfTurn(actor)
        kind: str = turn.verb
        if turn.verb == "check or call":
            kind = "call" if hand.betting.limit.current_bet else "check"
        self._hand = hand.act(hand.choose(kind, turn.amount))

    def _opened_by(self, position: int) -> Hand:
        """Believe that a player opens the street, unless the cards that are known rule it out."""
        hand = self._hand
        if self._deal.street < hand.street or not self._is_street_dealt():
            raise DealUnfinished()
        openings = possible_openings(hand, self._hindsight)
        if position not in openings:
            surest = next(iter(openings))
            raise WrongOpener(surest) if hand.moves else WrongBringIn(surest)
        return openings[position]

    def _check_may_show(self, position: int) -> None:
        if not self._hand.outcome:
            raise ShowTooEarly()
        if position not in self._claimants:
            raise NothingToShow()

    def _outcome(self) -> Outcome | None:
        """Settle on the cards that the history names, never on the deck's spare ones."""
        hand, claimants = self._hand, self._claimants
        if not hand.outcome or not hand.outcome.showdown:
            return hand.outcome
        tabled = [position for position in claimants if self._is_tabled(position)]
        if len(claimants) > 1 and len(tabled) < len(claimants):
            return None
        showdown = tuple(
            Shown.of(shown.position, known, hand.setup.variant)
            for shown in hand.outcome.showdown
            if shown.position in tabled
            and (known := tuple(card for card in self._seen.cards(shown.position) if card))
        )
        # A mucked hand scores below any other, and a pot that all gave up goes to the last who did.
        claims = {position: -age for age, position in enumerate(reversed(self._mucked), start=1)}
        claims |= dict.fromkeys(claimants, 0)
        claims |= {shown.position: shown.ranking.score for shown in showdown}
        return settle(hand.setup.stacks, hand.betting.stacks, claims, showdown)

    def _is_tabled(self, position: int) -> bool:
        """Say whether a player has all seven cards, and they are known or have been shown."""
        cards = self._seen.cards(position)
        shown = self._cards_at_show.get(position) == len(cards)
        return len(cards) == Street.SEVENTH and (shown or None not in cards)
